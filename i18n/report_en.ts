<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="report.all-unchanged"><source></source>
    <translation>The figures of {names} are unchanged.</translation></message>
  <message id="report.brief.board"><source></source>
    <translation>{name}: the board at this point</translation></message>
  <message id="report.brief.kicker"><source></source>
    <translation>Plancia · Summary</translation></message>
  <message id="report.brief.map"><source></source>
    <translation>The map at this point</translation></message>
  <message id="report.brief.map-legend"><source></source>
    <translation>Thick border: changed in these turns.</translation></message>
  <message id="report.brief.more" numerus="yes"><source></source>
    <translation><numerusform>+{n} more</numerusform><numerusform>+{n} more</numerusform></translation></message>
  <message id="report.brief.standings"><source></source>
    <translation>The score if the game ended here</translation></message>
  <message id="report.brief.title"><source></source>
    <translation>In brief</translation></message>
  <message id="report.brief.total"><source></source>
    <translation>Total</translation></message>
  <message id="report.close"><source></source>
    <translation>Close</translation></message>
  <message id="report.continued"><source></source>
    <translation>{turn} (continued)</translation></message>
  <message id="report.continues"><source></source>
    <translation>This turn continues on the next page</translation></message>
  <message id="report.copied"><source></source>
    <translation>The text is on the clipboard.</translation></message>
  <message id="report.copy"><source></source>
    <translation>Copy as text</translation></message>
  <message id="report.error.no-pages" numerus="yes"><source></source>
    <translation>
      <numerusform>Nothing was printed: the summary has only one page, which is not among those chosen.</numerusform>
      <numerusform>Nothing was printed: the summary has {n} pages, and none is among those chosen.</numerusform>
    </translation></message>
  <message id="report.error.no-printer"><source></source>
    <translation>No printer is installed on this computer. Add one in the Windows settings, or save a PDF instead.</translation></message>
  <message id="report.error.printer"><source></source>
    <translation>The printer did not take the job. Check that it is on and connected, or save a PDF instead.</translation></message>
  <message id="report.figures"><source></source>
    <translation>Before → after</translation></message>
  <message id="report.kicker"><source></source>
    <translation>Plancia · Turn summary</translation></message>
  <message id="report.layout"><source></source>
    <translation>Detail</translation></message>
  <message id="report.layout.brief"><source></source>
    <translation>Brief</translation></message>
  <message id="report.layout.full"><source></source>
    <translation>Full</translation></message>
  <message id="report.legend"><source></source>
    <translation>Thick outline: changed in this turn.</translation></message>
  <message id="report.no-steps"><source></source>
    <translation>Nothing has happened yet in this turn.</translation></message>
  <message id="report.notes"><source></source>
    <translation>Your notes</translation></message>
  <message id="report.notes.hint"><source></source>
    <translation>What you want to find here next time</translation></message>
  <message id="report.pack.continues"><source></source>
    <translation>Continues on the next page</translation></message>
  <message id="report.pack.kicker"><source></source>
    <translation>Plancia · Where the game stands</translation></message>
  <message id="report.pack.on-screen"><source></source>
    <translation>The bots’ own boards are on screen only, so there is nothing of them to lay out: Plancia has kept them.</translation></message>
  <message id="report.pack.title"><source></source>
    <translation>Packing away</translation></message>
  <message id="report.page"><source></source>
    <translation>Page {page} of {pages}</translation></message>
  <message id="report.paper"><source></source>
    <translation>Paper</translation></message>
  <message id="report.paper.a4"><source></source>
    <translation>A4</translation></message>
  <message id="report.paper.letter"><source></source>
    <translation>Letter</translation></message>
  <message id="report.preview"><source></source>
    <translation>Preview of the pages</translation></message>
  <message id="report.print"><source></source>
    <translation>Print…</translation></message>
  <message id="report.printed"><source></source>
    <translation>Sent to the printer.</translation></message>
  <message id="report.rest-unchanged"><source></source>
    <translation>The other figures are unchanged.</translation></message>
  <message id="report.river.claim"><source></source>
    <translation>{name}, on {vp} VP</translation></message>
  <message id="report.river.ended-by"><source></source>
    <translation>Who triggered the end</translation></message>
  <message id="report.river.era"><source></source>
    <translation>Era {era}</translation></message>
  <message id="report.river.figures"><source></source>
    <translation>Figures</translation></message>
  <message id="report.river.keep"><source></source>
    <translation>Plancia knows neither people’s goods, Koku, Favour and hands nor the order of the cards and tiles. Bag each person’s pieces apart, and keep the row, the stacks and the customer deck in their order.</translation></message>
  <message id="report.river.markers" numerus="yes"><source></source>
    <translation><numerusform>Marker: {names}</numerusform><numerusform>Markers: {names}</numerusform></translation></message>
  <message id="report.river.order"><source></source>
    <translation>Order of play</translation></message>
  <message id="report.river.people"><source></source>
    <translation>People’s figures</translation></message>
  <message id="report.river.row"><source></source>
    <translation>Building row, from the end tile</translation></message>
  <message id="report.river.royal"><source></source>
    <translation>{space} (royal)</translation></message>
  <message id="report.river.seat"><source></source>
    <translation>{name} ({clan})</translation></message>
  <message id="report.river.ships"><source></source>
    <translation>Ships, by space from the source</translation></message>
  <message id="report.river.spots"><source></source>
    <translation>Markers for customers</translation></message>
  <message id="report.river.to-play"><source></source>
    <translation>Whose turn it is</translation></message>
  <message id="report.river.unclaimed"><source></source>
    <translation>Unclaimed</translation></message>
  <message id="report.round"><source></source>
    <translation>Round {round}</translation></message>
  <message id="report.round.next"><source></source>
    <translation>Next round</translation></message>
  <message id="report.round.previous"><source></source>
    <translation>Previous round</translation></message>
  <message id="report.round.setup"><source></source>
    <translation>Setup</translation></message>
  <message id="report.rule"><source></source>
    <translation>§ {rule}</translation></message>
  <message id="report.save"><source></source>
    <translation>Save as PDF…</translation></message>
  <message id="report.save.filter"><source></source>
    <translation>PDF documents (*.pdf)</translation></message>
  <message id="report.save.title"><source></source>
    <translation>Save the summary as a PDF</translation></message>
  <message id="report.saved"><source></source>
    <translation>Saved as {file}.</translation></message>
  <message id="report.scope"><source></source>
    <translation>Which turns</translation></message>
  <message id="report.scope.all"><source></source>
    <translation>Whole game</translation></message>
  <message id="report.scope.last"><source></source>
    <translation>Last turn</translation></message>
  <message id="report.scope.pack"><source></source>
    <translation>Pack away</translation></message>
  <message id="report.scope.round"><source></source>
    <translation>A round</translation></message>
  <message id="report.steps"><source></source>
    <translation>On the table</translation></message>
  <message id="report.then"><source></source>
    <translation>Next: {what}</translation></message>
  <message id="report.then-seat"><source></source>
    <translation>Then it is {name}’s turn</translation></message>
  <message id="report.then-you"><source></source>
    <translation>Then it is your turn</translation></message>
  <message id="report.title"><source></source>
    <translation>Turn summary</translation></message>
  <message id="report.title.all"><source></source>
    <translation>Game summary</translation></message>
  <message id="report.title.round"><source></source>
    <translation>Round summary</translation></message>
  <message id="report.unchanged"><source></source>
    <translation>Unchanged: {figures}</translation></message>
  <message id="report.unchanged-figure"><source></source>
    <translation>{figure} ({value})</translation></message>
  <message id="report.under-way"><source></source>
    <translation>This turn is not over yet</translation></message>
  <message id="report.working.copy"><source></source>
    <translation>Copying the text…</translation></message>
  <message id="report.working.preview"><source></source>
    <translation>Preparing the pages…</translation></message>
  <message id="report.working.print"><source></source>
    <translation>Printing…</translation></message>
  <message id="report.working.save"><source></source>
    <translation>Saving the PDF…</translation></message>
</context>
</TS>
