<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="scenario.capital-of"><source></source>
    <translation>{place} ({realm})</translation></message>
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
  <message id="scenario.number-in"><source></source>
    <translation>no. {number} in {place}</translation></message>
  <message id="scenario.put.allies" numerus="yes"><source></source>
    <translation><numerusform>Put a {colour} alliance on {place}</numerusform><numerusform>Put {colour} alliances on {place}</numerusform></translation></message>
  <message id="scenario.put.cardinals.regular"><source></source>
    <translation>Put Cardinals, from the slot after Roma: {names}</translation></message>
  <message id="scenario.put.cardinals.roma"><source></source>
    <translation>Put Cardinals, from the Roma slot: {names}</translation></message>
  <message id="scenario.put.claims" numerus="yes"><source></source>
    <translation><numerusform>Put the {colour} Claim {place}</numerusform><numerusform>Put the {colour} Claims {place}</numerusform></translation></message>
  <message id="scenario.put.cores" numerus="yes"><source></source>
    <translation><numerusform>Put a {colour} Core token in {place}</numerusform><numerusform>Put {colour} Core tokens in {place}</numerusform></translation></message>
  <message id="scenario.put.dynamic" numerus="yes"><source></source>
    <translation><numerusform>Mark {names:the} as a Dynamic NPR</numerusform><numerusform>Mark {names:the} as Dynamic NPRs</numerusform></translation></message>
  <message id="scenario.put.imperial"><source></source>
    <translation>Put Imperial Influence: {place}</translation></message>
  <message id="scenario.put.influence"><source></source>
    <translation>Put {colour} cubes: {place}</translation></message>
  <message id="scenario.put.marriages" numerus="yes"><source></source>
    <translation><numerusform>Put a {colour} marriage on {place}</numerusform><numerusform>Put {colour} marriages on {place}</numerusform></translation></message>
  <message id="scenario.put.merchants" numerus="yes"><source></source>
    <translation><numerusform>Put a {colour} Merchant in {place}</numerusform><numerusform>Put {colour} Merchants in {place}</numerusform></translation></message>
  <message id="scenario.put.plus-one"><source></source>
    <translation>Put +1 tokens on {place}</translation></message>
  <message id="scenario.put.ships" numerus="yes"><source></source>
    <translation><numerusform>Put a {colour} Ship in {place}</numerusform><numerusform>Put one {colour} Ship each in {place}</numerusform></translation></message>
  <message id="scenario.put.truces" numerus="yes"><source></source>
    <translation><numerusform>Put a {colour} truce on {place}</numerusform><numerusform>Put {colour} truces on {place}</numerusform></translation></message>
  <message id="scenario.put.unrest" numerus="yes"><source></source>
    <translation><numerusform>Put Unrest on {place}</numerusform><numerusform>Put Unrest on {place}</numerusform></translation></message>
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
  <message id="scenario.setup.compare"><source></source>
    <translation>Compare the map on screen with your table</translation></message>
  <message id="scenario.setup.compare.how"><source></source>
    <translation>Click the map to change whatever differs, now or later.</translation></message>
  <message id="scenario.setup.head"><source></source>
    <translation>Lay out the board</translation></message>
  <message id="scenario.setup.next"><source></source>
    <translation>Next, the pieces of {name:the}</translation></message>
  <message id="scenario.setup.of"><source></source>
    <translation>Setup: {name}</translation></message>
  <message id="scenario.setup.people"><source></source>
    <translation>Set up {names:the} as usual</translation></message>
  <message id="scenario.setup.show"><source></source>
    <translation>Show them</translation></message>
  <message id="scenario.take.dynamic"><source></source>
    <translation>{name}: take off the Dynamic NPR’s tokens</translation></message>
</context>
</TS>
