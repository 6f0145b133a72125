<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="europa-setup.about"><source></source>
    <translation>Seat the realms clockwise. Click a realm, or its pieces, to change them.</translation></message>
  <message id="europa-setup.add"><source></source>
    <translation>Add a realm</translation></message>
  <message id="europa-setup.age"><source></source>
    <translation>Age {age}</translation></message>
  <message id="europa-setup.ages"><source></source>
    <translation>Ages</translation></message>
  <message id="europa-setup.ages.first"><source></source>
    <translation>First Age</translation></message>
  <message id="europa-setup.ages.first.about"><source></source>
    <translation>The known starting figures are those of 1444, in Age I.</translation></message>
  <message id="europa-setup.ages.last.about"><source></source>
    <translation>Final scoring follows it.</translation></message>
  <message id="europa-setup.ages.span"><source></source>
    <translation>From Age {first} to Age {last}</translation></message>
  <message id="europa-setup.at-level"><source></source>
    <translation>{what}: {level}</translation></message>
  <message id="europa-setup.authority.about"><source></source>
    <translation>It is 3 in 1444.</translation></message>
  <message id="europa-setup.cards.count" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} card removed, {left} in the deck</numerusform>
      <numerusform>{n} cards removed, {left} in the deck</numerusform>
    </translation></message>
  <message id="europa-setup.cards.none"><source></source>
    <translation>None ticked: Plancia will ask when this Age begins.</translation></message>
  <message id="europa-setup.chance"><source></source>
    <translation>Dice and bot cards</translation></message>
  <message id="europa-setup.change-realm"><source></source>
    <translation>{name}: change the realm or its colour</translation></message>
  <message id="europa-setup.chart.advice"><source></source>
    <translation>Click that bot’s pieces, then edit its target chart or choose the printed one.</translation></message>
  <message id="europa-setup.chart.app"><source></source>
    <translation>Plancia’s chart</translation></message>
  <message id="europa-setup.chart.edit"><source></source>
    <translation>Edit the chart…</translation></message>
  <message id="europa-setup.chart.missing"><source></source>
    <translation>Plancia has none for this realm. You can enter or import one.</translation></message>
  <message id="europa-setup.chart.printed"><source></source>
    <translation>My printed chart</translation></message>
  <message id="europa-setup.chart.printed.about"><source></source>
    <translation>You roll on the chart from the box and tell Plancia the result.</translation></message>
  <message id="europa-setup.chart.unverified"><source></source>
    <translation>Unverified: compare it with the printed one, and edit whatever differs.</translation></message>
  <message id="europa-setup.chart.verified"><source></source>
    <translation>Plancia rolls on it and lights the path.</translation></message>
  <message id="europa-setup.colour.blue"><source></source>
    <translation>Blue</translation></message>
  <message id="europa-setup.colour.green"><source></source>
    <translation>Green</translation></message>
  <message id="europa-setup.colour.purple"><source></source>
    <translation>Purple</translation></message>
  <message id="europa-setup.colour.red"><source></source>
    <translation>Red</translation></message>
  <message id="europa-setup.colour.white"><source></source>
    <translation>White</translation></message>
  <message id="europa-setup.colour.yellow"><source></source>
    <translation>Yellow</translation></message>
  <message id="europa-setup.controller.about"><source></source>
    <translation>Only a Catholic realm can be.</translation></message>
  <message id="europa-setup.controller.nobody"><source></source>
    <translation>Nobody</translation></message>
  <message id="europa-setup.details"><source></source>
    <translation>{name}: how it starts</translation></message>
  <message id="europa-setup.earlier"><source></source>
    <translation>{name}: play earlier</translation></message>
  <message id="europa-setup.emperor.about"><source></source>
    <translation>A bot Emperor has more Manpower and more BP.</translation></message>
  <message id="europa-setup.emperor.npr"><source></source>
    <translation>An NPR</translation></message>
  <message id="europa-setup.empire"><source></source>
    <translation>Empire and Curia</translation></message>
  <message id="europa-setup.empire.held"><source></source>
    <translation>{emperor} · Authority {authority}</translation></message>
  <message id="europa-setup.error.claims"><source></source>
    <translation>{name}: there are {most} Claims, colonial ones included.</translation></message>
  <message id="europa-setup.error.cubes"><source></source>
    <translation>{name}: BP, Influence, Cardinals and Colonists share {most} cubes.</translation></message>
  <message id="europa-setup.error.towns"><source></source>
    <translation>{name}: too few towns for that much Unrest or that many colonies.</translation></message>
  <message id="europa-setup.figure.colonial_claims"><source></source>
    <translation>Colonial Claims</translation></message>
  <message id="europa-setup.figure.manpower_tokens"><source></source>
    <translation>+1 Manpower</translation></message>
  <message id="europa-setup.figures.node"><source></source>
    <translation>Trade Node</translation></message>
  <message id="europa-setup.figures.reset"><source></source>
    <translation>Reset</translation></message>
  <message id="europa-setup.kind.bot"><source></source>
    <translation>Bot</translation></message>
  <message id="europa-setup.kind.person"><source></source>
    <translation>Person</translation></message>
  <message id="europa-setup.later"><source></source>
    <translation>{name}: play later</translation></message>
  <message id="europa-setup.options"><source></source>
    <translation>Table and assumptions</translation></message>
  <message id="europa-setup.options.assumed"><source></source>
    <translation>What no source settles</translation></message>
  <message id="europa-setup.options.changed" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} setting changed</numerusform>
      <numerusform>{n} settings changed</numerusform>
    </translation></message>
  <message id="europa-setup.options.table"><source></source>
    <translation>On the table</translation></message>
  <message id="europa-setup.options.usual"><source></source>
    <translation>The usual settings</translation></message>
  <message id="europa-setup.origin.checked"><source></source>
    <translation>Figures, cards, chart</translation></message>
  <message id="europa-setup.origin.checked.about"><source></source>
    <translation>As in 1444; two sources agree on towns and Army. Plancia has no figures for Influence, allies or Cardinals: copy them from the setup card.</translation></message>
  <message id="europa-setup.origin.edited"><source></source>
    <translation>Your own figures</translation></message>
  <message id="europa-setup.origin.edited.about"><source></source>
    <translation>These are your own figures. Manpower follows from the towns.</translation></message>
  <message id="europa-setup.origin.map"><source></source>
    <translation>Cards and chart</translation></message>
  <message id="europa-setup.origin.missing"><source></source>
    <translation>Figures missing</translation></message>
  <message id="europa-setup.origin.missing.about"><source></source>
    <translation>This realm has no towns yet. Copy its figures from the setup card or the scenario; Vassals count as towns.</translation></message>
  <message id="europa-setup.origin.unchecked"><source></source>
    <translation>Figures unchecked</translation></message>
  <message id="europa-setup.origin.unchecked.about"><source></source>
    <translation>As in 1444, but unchecked: compare them with the setup card, and copy its Influence, allies and Cardinals.</translation></message>
  <message id="europa-setup.person.about"><source></source>
    <translation>This is all that the bots need to know of a person’s realm.</translation></message>
  <message id="europa-setup.place.1"><source></source>
    <translation>1st</translation></message>
  <message id="europa-setup.place.2"><source></source>
    <translation>2nd</translation></message>
  <message id="europa-setup.place.3"><source></source>
    <translation>3rd</translation></message>
  <message id="europa-setup.place.4"><source></source>
    <translation>4th</translation></message>
  <message id="europa-setup.place.5"><source></source>
    <translation>5th</translation></message>
  <message id="europa-setup.place.6"><source></source>
    <translation>6th</translation></message>
  <message id="europa-setup.preset.later"><source></source>
    <translation>Later sources</translation></message>
  <message id="europa-setup.preset.own"><source></source>
    <translation>Your own choices</translation></message>
  <message id="europa-setup.preset.summary"><source></source>
    <translation>The Italian summary</translation></message>
  <message id="europa-setup.ready"><source></source>
    <translation>First Player: {name}</translation></message>
  <message id="europa-setup.realm.colour"><source></source>
    <translation>Colour of its pieces</translation></message>
  <message id="europa-setup.realm.other"><source></source>
    <translation>Or type the name of another realm</translation></message>
  <message id="europa-setup.realm.title"><source></source>
    <translation>Which realm?</translation></message>
  <message id="europa-setup.religion"><source></source>
    <translation>Religion: {religion}</translation></message>
  <message id="europa-setup.remove"><source></source>
    <translation>{name}: leave the table</translation></message>
  <message id="europa-setup.rulings"><source></source>
    <translation>Rules and difficulty</translation></message>
  <message id="europa-setup.rulings.about"><source></source>
    <translation>Take a whole column, or choose line by line.</translation></message>
  <message id="europa-setup.rulings.others"><source></source>
    <translation>The same in both, but open to another reading</translation></message>
  <message id="europa-setup.start"><source></source>
    <translation>Start</translation></message>
  <message id="europa-setup.tab.cards"><source></source>
    <translation>Removed cards</translation></message>
  <message id="europa-setup.tab.chart"><source></source>
    <translation>Target chart</translation></message>
  <message id="europa-setup.tab.figures"><source></source>
    <translation>Starting figures</translation></message>
  <message id="europa-setup.tab.levels"><source></source>
    <translation>Difficulty table</translation></message>
  <message id="europa-setup.tab.sources"><source></source>
    <translation>Where the sources differ</translation></message>
  <message id="europa-setup.uncontested"><source></source>
    <translation>Uncontested control</translation></message>
  <message id="europa-setup.uncontested.about"><source></source>
    <translation>It gives a bot Prestige in Phase 4.</translation></message>
</context>
</TS>
