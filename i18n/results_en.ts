<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="results.back"><source></source>
    <translation>Back to the games</translation></message>
  <message id="results.best-rival"><source></source>
    <translation>Best rival</translation></message>
  <message id="results.bots"><source></source>
    <translation>BOT</translation></message>
  <message id="results.bots.easy"><source></source>
    <translation>Easy bots</translation></message>
  <message id="results.bots.hard"><source></source>
    <translation>Hard bots</translation></message>
  <message id="results.bots.normal"><source></source>
    <translation>Normal bots</translation></message>
  <message id="results.bots.random"><source></source>
    <translation>Random bots</translation></message>
  <message id="results.bots.very-hard"><source></source>
    <translation>Very hard bots</translation></message>
  <message id="results.copies" numerus="yes"><source></source>
    <translation><numerusform>One copy of a game is not counted again.</numerusform><numerusform>{n} copies of games are not counted again.</numerusform></translation></message>
  <message id="results.copy"><source></source>
    <translation>{file} is a copy of another game, so it is not counted again.</translation></message>
  <message id="results.end"><source></source>
    <translation>End</translation></message>
  <message id="results.export"><source></source>
    <translation>Export for a spreadsheet…</translation></message>
  <message id="results.exported"><source></source>
    <translation>The results are saved as {file}.</translation></message>
  <message id="results.file-name"><source></source>
    <translation>Plancia results</translation></message>
  <message id="results.filter"><source></source>
    <translation>CSV files (*.csv)</translation></message>
  <message id="results.final"><source></source>
    <translation>Final result</translation></message>
  <message id="results.key.board"><source></source>
    <translation>B</translation></message>
  <message id="results.latest-scores" numerus="yes"><source></source>
    <translation><numerusform>{name}: the only game so far</numerusform><numerusform>{name}: the last {n} games</numerusform></translation></message>
  <message id="results.more-files" numerus="yes"><source></source>
    <translation><numerusform>one more</numerusform><numerusform>{n} more</numerusform></translation></message>
  <message id="results.named"><source></source>
    <translation>{name}: {what}</translation></message>
  <message id="results.none"><source></source>
    <translation>Finish a game, and its result will appear here.</translation></message>
  <message id="results.opening-lost"><source></source>
    <translation>The start of this game was lost when its file was damaged. Set up the rematch as a new game.</translation></message>
  <message id="results.over-rounds"><source></source>
    <translation>The score, round by round</translation></message>
  <message id="results.partial-note"><source></source>
    <translation>Each point is the score had the game ended with that round. A dashed line counts only what the app knew.</translation></message>
  <message id="results.partial-score"><source></source>
    <translation>{score} known</translation></message>
  <message id="results.place.2"><source></source>
    <translation>2nd</translation></message>
  <message id="results.place.3"><source></source>
    <translation>3rd</translation></message>
  <message id="results.place.4"><source></source>
    <translation>4th</translation></message>
  <message id="results.place.5"><source></source>
    <translation>5th</translation></message>
  <message id="results.place.6"><source></source>
    <translation>6th</translation></message>
  <message id="results.player"><source></source>
    <translation>{name}: {plays}, {wins}, best score {best}</translation></message>
  <message id="results.players"><source></source>
    <translation>Players</translation></message>
  <message id="results.plays" numerus="yes"><source></source>
    <translation><numerusform>{n} play</numerusform><numerusform>{n} plays</numerusform></translation></message>
  <message id="results.reading"><source></source>
    <translation>Reading your games: {done} of {files}…</translation></message>
  <message id="results.record"><source></source>
    <translation>Record</translation></message>
  <message id="results.rematch"><source></source>
    <translation>Rematch</translation></message>
  <message id="results.rounds-note"><source></source>
    <translation>Each point is the score had the game ended with that round.</translation></message>
  <message id="results.same.cards"><source></source>
    <translation>Same cards</translation></message>
  <message id="results.same.cards.about"><source></source>
    <translation>Starts a new game with the same players and options, in which the app deals as it did in this one.</translation></message>
  <message id="results.same.dice"><source></source>
    <translation>Same dice</translation></message>
  <message id="results.same.dice.about"><source></source>
    <translation>Starts a new game with the same players and options, in which the app rolls and draws as it did in this one.</translation></message>
  <message id="results.same.table"><source></source>
    <translation>Same table</translation></message>
  <message id="results.same.table.about"><source></source>
    <translation>Starts a new game with the same players and options.</translation></message>
  <message id="results.several-skipped"><source></source>
    <translation>These files cannot be read and were skipped: {files}.</translation></message>
  <message id="results.show-board"><source></source>
    <translation>See the final board</translation></message>
  <message id="results.show-result"><source></source>
    <translation>Back to the result</translation></message>
  <message id="results.skipped"><source></source>
    <translation>Skipped: {cause}</translation></message>
  <message id="results.start"><source></source>
    <translation>Start</translation></message>
  <message id="results.uncounted-note"><source></source>
    <translation>Each point is the score had the game ended with that round. Whoever kept their own score has only the last.</translation></message>
  <message id="results.unit.best"><source></source>
    <translation>best</translation></message>
  <message id="results.unit.plays" numerus="yes"><source></source>
    <translation><numerusform>play</numerusform><numerusform>plays</numerusform></translation></message>
  <message id="results.unit.wins" numerus="yes"><source></source>
    <translation><numerusform>win</numerusform><numerusform>wins</numerusform></translation></message>
  <message id="results.winning-score"><source></source>
    <translation>{score}, a win</translation></message>
  <message id="results.wins" numerus="yes"><source></source>
    <translation><numerusform>{n} win</numerusform><numerusform>{n} wins</numerusform></translation></message>
  <message id="results.you"><source></source>
    <translation>You</translation></message>
</context>
</TS>
