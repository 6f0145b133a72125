<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="scenario.ages.about"><source></source>
    <translation>The scenario’s longest game ends with Age {age}.</translation></message>
  <message id="scenario.at.allies" numerus="yes"><source></source>
    <translation><numerusform>Alliance: {at}.</numerusform><numerusform>Alliances: {at}.</numerusform></translation></message>
  <message id="scenario.at.cardinals" numerus="yes"><source></source>
    <translation><numerusform>From the slot after Roma: {at}.</numerusform><numerusform>From the slot after Roma: {at}.</numerusform></translation></message>
  <message id="scenario.at.cardinals-roma" numerus="yes"><source></source>
    <translation><numerusform>From the Roma slot: {at}.</numerusform><numerusform>From the Roma slot: {at}.</numerusform></translation></message>
  <message id="scenario.at.claims" numerus="yes"><source></source>
    <translation><numerusform>Claim: {at}.</numerusform><numerusform>Claims: {at}.</numerusform></translation></message>
  <message id="scenario.at.cores" numerus="yes"><source></source>
    <translation><numerusform>Core: {at}.</numerusform><numerusform>Cores: {at}.</numerusform></translation></message>
  <message id="scenario.at.dynamic" numerus="yes"><source></source>
    <translation><numerusform>Dynamic NPR: {at}.</numerusform><numerusform>Dynamic NPRs: {at}.</numerusform></translation></message>
  <message id="scenario.at.imperial" numerus="yes"><source></source>
    <translation><numerusform>Imperial Influence: {at}.</numerusform><numerusform>Imperial Influence: {at}.</numerusform></translation></message>
  <message id="scenario.at.influence"><source></source>
    <translation>{at}.</translation></message>
  <message id="scenario.at.large" numerus="yes"><source></source>
    <translation><numerusform>Large: {at}.</numerusform><numerusform>Large: {at}.</numerusform></translation></message>
  <message id="scenario.at.marriages" numerus="yes"><source></source>
    <translation><numerusform>Marriage: {at}.</numerusform><numerusform>Marriages: {at}.</numerusform></translation></message>
  <message id="scenario.at.merchants" numerus="yes"><source></source>
    <translation><numerusform>Merchant: {at}.</numerusform><numerusform>Merchants: {at}.</numerusform></translation></message>
  <message id="scenario.at.plus-one" numerus="yes"><source></source>
    <translation><numerusform>+1 token: {at}.</numerusform><numerusform>+1 tokens: {at}.</numerusform></translation></message>
  <message id="scenario.at.ships" numerus="yes"><source></source>
    <translation><numerusform>A Ship: {at}.</numerusform><numerusform>One Ship each: {at}.</numerusform></translation></message>
  <message id="scenario.at.small" numerus="yes"><source></source>
    <translation><numerusform>Small: {at}.</numerusform><numerusform>Small: {at}.</numerusform></translation></message>
  <message id="scenario.at.stand-ins" numerus="yes"><source></source>
    <translation><numerusform>Two Small: {at}.</numerusform><numerusform>Two Small each: {at}.</numerusform></translation></message>
  <message id="scenario.at.truces" numerus="yes"><source></source>
    <translation><numerusform>Truce: {at}.</numerusform><numerusform>Truces: {at}.</numerusform></translation></message>
  <message id="scenario.at.unrest" numerus="yes"><source></source>
    <translation><numerusform>Unrest: {at}.</numerusform><numerusform>Unrest: {at}.</numerusform></translation></message>
  <message id="scenario.bots"><source></source>
    <translation>Bots</translation></message>
  <message id="scenario.bots.cards"><source></source>
    <translation>Removed cards and target chart</translation></message>
  <message id="scenario.bots.cards.about"><source></source>
    <translation>Plancia asks for the cards when it needs them, and remembers them.</translation></message>
  <message id="scenario.bots.level"><source></source>
    <translation>Difficulty</translation></message>
  <message id="scenario.bots.level.about"><source></source>
    <translation>For all of them. In the game you can change each.</translation></message>
  <message id="scenario.capital-of"><source></source>
    <translation>{place} ({realm})</translation></message>
  <message id="scenario.chart.advice"><source></source>
    <translation>Open Bots and click that realm, then edit its target chart or choose the printed one.</translation></message>
  <message id="scenario.choose-realm"><source></source>
    <translation>Click your realm, and those of any other people</translation></message>
  <message id="scenario.count-in"><source></source>
    <translation>{count} in {place}</translation></message>
  <message id="scenario.drop"><source></source>
    <translation>Play on without the map</translation></message>
  <message id="scenario.drop.ask"><source></source>
    <translation>Stop tracking the map in this game?</translation></message>
  <message id="scenario.drop.done"><source></source>
    <translation>The game goes on without the map</translation></message>
  <message id="scenario.drop.hint"><source></source>
    <translation>The bots keep their mats, and will ask you about the board. Only Undo brings the map back.</translation></message>
  <message id="scenario.drop.why"><source></source>
    <translation>From here on, you answer the questions about the board.</translation></message>
  <message id="scenario.empire"><source></source>
    <translation>Holy Roman Empire</translation></message>
  <message id="scenario.empire.about"><source></source>
    <translation>Plancia’s data does not say whether this scenario uses it. With Yes, an NPR is Emperor, with Authority {authority}.</translation></message>
  <message id="scenario.empire.off"><source></source>
    <translation>Not in play</translation></message>
  <message id="scenario.empire.switch"><source></source>
    <translation>Play with the Empire</translation></message>
  <message id="scenario.enter"><source></source>
    <translation>Bring in a bot</translation></message>
  <message id="scenario.enter.ask"><source></source>
    <translation>Which realm enters as a bot?</translation></message>
  <message id="scenario.enter.compare"><source></source>
    <translation>The mat has the figures of 1444. Click any that differs.</translation></message>
  <message id="scenario.enter.done"><source></source>
    <translation>{name:The} {name:enters/enter} the game</translation></message>
  <message id="scenario.enter.hint"><source></source>
    <translation>Your scenario says when. It keeps the provinces that it has now.</translation></message>
  <message id="scenario.enter.set-up"><source></source>
    <translation>{name}: place its pieces as the scenario says</translation></message>
  <message id="scenario.error.no-start"><source></source>
    <translation>{name}: no start on the map. Choose another realm, or No map.</translation></message>
  <message id="scenario.lacks"><source></source>
    <translation>Plancia has neither the special rules nor the victory conditions: keep the booklet at hand. The start comes from fan data, and you can change it on the map.</translation></message>
  <message id="scenario.lacks.1618"><source></source>
    <translation>Plancia has no map of 1618: it fills in the mats, and asks you about the board. For the special rules and the victory conditions, keep the booklet at hand.</translation></message>
  <message id="scenario.mode"><source></source>
    <translation>Kind of game</translation></message>
  <message id="scenario.mode.mats"><source></source>
    <translation>No map</translation></message>
  <message id="scenario.mode.own"><source></source>
    <translation>Own table</translation></message>
  <message id="scenario.mode.scenarios"><source></source>
    <translation>Scenarios</translation></message>
  <message id="scenario.name.s1_00"><source></source>
    <translation>Introductory Scenario</translation></message>
  <message id="scenario.name.s1_01"><source></source>
    <translation>Discovery and Reformation</translation></message>
  <message id="scenario.name.s1_02"><source></source>
    <translation>Imperial Waltz</translation></message>
  <message id="scenario.name.s1_03"><source></source>
    <translation>Sea Route to India</translation></message>
  <message id="scenario.name.s1_04"><source></source>
    <translation>The Wars of Religion</translation></message>
  <message id="scenario.name.s1_05"><source></source>
    <translation>The Bourbonic Plague</translation></message>
  <message id="scenario.name.s1_06"><source></source>
    <translation>The Ambitious Margrave</translation></message>
  <message id="scenario.name.s2_01"><source></source>
    <translation>The Grand Campaign</translation></message>
  <message id="scenario.name.s2_02"><source></source>
    <translation>The Enemy at the Gates</translation></message>
  <message id="scenario.name.s2_03"><source></source>
    <translation>Mediterranean Dominance</translation></message>
  <message id="scenario.name.s2_04"><source></source>
    <translation>Napoleon Rising</translation></message>
  <message id="scenario.name.s2_05"><source></source>
    <translation>Here I Stand Once More</translation></message>
  <message id="scenario.name.s2_06"><source></source>
    <translation>The Rise of the Purple Phoenix</translation></message>
  <message id="scenario.name.s2_07"><source></source>
    <translation>Glory for Ulm</translation></message>
  <message id="scenario.number-in"><source></source>
    <translation>no. {number} in {place}</translation></message>
  <message id="scenario.outline"><source></source>
    <translation>{when} · {count} realms</translation></message>
  <message id="scenario.outline.1618"><source></source>
    <translation>{when} · no map</translation></message>
  <message id="scenario.outline.ages" numerus="yes"><source></source>
    <translation><numerusform>Age {ages}</numerusform><numerusform>Ages {ages}</numerusform></translation></message>
  <message id="scenario.outline.solo"><source></source>
    <translation>{when} · solo</translation></message>
  <message id="scenario.picture"><source></source>
    <translation>The start of “{name}”</translation></message>
  <message id="scenario.put.cardinals"><source></source>
    <translation>Put the Cardinals in the Curia</translation></message>
  <message id="scenario.put.cubes"><source></source>
    <translation>Place the {colour} cubes</translation></message>
  <message id="scenario.put.merchant"><source></source>
    <translation>Place the {colour} Merchant</translation></message>
  <message id="scenario.put.shared"><source></source>
    <translation>Put out the neutral pieces</translation></message>
  <message id="scenario.put.ships"><source></source>
    <translation>Place the {colour} Ships and Merchant</translation></message>
  <message id="scenario.put.tokens"><source></source>
    <translation>Place the {colour} tokens</translation></message>
  <message id="scenario.put.towns"><source></source>
    <translation>Place the {colour} towns</translation></message>
  <message id="scenario.ready" numerus="yes"><source></source>
    <translation><numerusform>You play {names:the}</numerusform><numerusform>People: {names}</numerusform></translation></message>
  <message id="scenario.ready.bots"><source></source>
    <translation>The bots play alone</translation></message>
  <message id="scenario.ready.east"><source></source>
    <translation>First Player: {name}. With the Eastern Europe board.</translation></message>
  <message id="scenario.realm.great-britain"><source></source>
    <translation>Great Britain</translation></message>
  <message id="scenario.realm.habsburgs"><source></source>
    <translation>Habsburgs|the Habsburgs</translation></message>
  <message id="scenario.realm.ottomans-i"><source></source>
    <translation>Ottomans I</translation></message>
  <message id="scenario.realm.ottomans-ii"><source></source>
    <translation>Ottomans II</translation></message>
  <message id="scenario.realm.protestant-league"><source></source>
    <translation>Protestant League|the Protestant League</translation></message>
  <message id="scenario.realm.prussia"><source></source>
    <translation>Prussia</translation></message>
  <message id="scenario.realm.russia"><source></source>
    <translation>Russia</translation></message>
  <message id="scenario.realm.spain"><source></source>
    <translation>Spain</translation></message>
  <message id="scenario.realm.spain-i"><source></source>
    <translation>Spain I</translation></message>
  <message id="scenario.realm.spain-ii"><source></source>
    <translation>Spain II</translation></message>
  <message id="scenario.seat.later"><source></source>
    <translation>Enters later</translation></message>
  <message id="scenario.seat.meant-for-person"><source></source>
    <translation>Bot (unplanned)</translation></message>
  <message id="scenario.setup.board"><source></source>
    <translation>Lay out the board</translation></message>
  <message id="scenario.setup.compare"><source></source>
    <translation>Compare the map on screen with your table</translation></message>
  <message id="scenario.setup.compare.how"><source></source>
    <translation>Click the map to change whatever differs, now or later.</translation></message>
  <message id="scenario.setup.filled.bot.why"><source></source>
    <translation>On the map: Large Towns {large}, Small Towns {small}, Ships {ships}.</translation></message>
  <message id="scenario.setup.filled.compare.how"><source></source>
    <translation>Influence, allies and Cardinals are filled in. Click any figure that differs.</translation></message>
  <message id="scenario.setup.hint"><source></source>
    <translation>Does your setup differ? Click the map to change it.</translation></message>
  <message id="scenario.setup.of"><source></source>
    <translation>Setup: {name}</translation></message>
  <message id="scenario.setup.people"><source></source>
    <translation>Set up {names:the} as usual</translation></message>
  <message id="scenario.setup.pieces"><source></source>
    <translation>Put out the pieces of {name:the}</translation></message>
  <message id="scenario.setup.ready"><source></source>
    <translation>The table is set</translation></message>
  <message id="scenario.short-title"><source></source>
    <translation>Europa</translation></message>
  <message id="scenario.take.dynamic"><source></source>
    <translation>{name}: take off the Dynamic NPR’s tokens</translation></message>
  <message id="scenario.variant.1-player"><source></source>
    <translation>1 Player</translation></message>
  <message id="scenario.variant.2-players-no-bots"><source></source>
    <translation>2 Players (no bots)</translation></message>
  <message id="scenario.variant.3-players"><source></source>
    <translation>3 Players</translation></message>
  <message id="scenario.variant.3-players-1-bot"><source></source>
    <translation>3 Players + 1 Bot</translation></message>
  <message id="scenario.variant.3-players-2-bots"><source></source>
    <translation>3 Players + 2 Bots</translation></message>
  <message id="scenario.variant.4-players"><source></source>
    <translation>4 Players</translation></message>
  <message id="scenario.variant.5-players"><source></source>
    <translation>5 Players</translation></message>
  <message id="scenario.variant.5-players-denmark"><source></source>
    <translation>5 Players (Denmark)</translation></message>
  <message id="scenario.variant.5-players-mamluks"><source></source>
    <translation>5 Players (Mamluks)</translation></message>
  <message id="scenario.variant.5-players-sweden"><source></source>
    <translation>5 Players (Sweden)</translation></message>
  <message id="scenario.variant.6-players"><source></source>
    <translation>6 Players</translation></message>
  <message id="scenario.variant.6-players-team"><source></source>
    <translation>6 Players (Team)</translation></message>
  <message id="scenario.variant.6-players-teams"><source></source>
    <translation>6 Players (Teams)</translation></message>
  <message id="scenario.variant.alternate-start"><source></source>
    <translation>Alternate Start</translation></message>
  <message id="scenario.variant.both"><source></source>
    <translation>Kalmar and Poland</translation></message>
  <message id="scenario.variant.default-austria"><source></source>
    <translation>Default (Austria)</translation></message>
  <message id="scenario.variant.default-denmark"><source></source>
    <translation>Default (Denmark)</translation></message>
  <message id="scenario.variant.default-start"><source></source>
    <translation>Default Start</translation></message>
  <message id="scenario.variant.kalmar"><source></source>
    <translation>Kalmar</translation></message>
  <message id="scenario.variant.muscovy"><source></source>
    <translation>Muscovy</translation></message>
  <message id="scenario.variant.poland"><source></source>
    <translation>Poland</translation></message>
</context>
</TS>
