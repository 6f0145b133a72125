<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="war.ask.holds-capital"><source></source>
    <translation>Does it occupy the Capital of {enemy:the}?</translation></message>
  <message id="war.ask.strength-before-war"><source></source>
    <translation>{enemy}: what was its strength before the war?</translation></message>
  <message id="war.do.defend-13"><source></source>
    <translation>Put the {colour} Army in an Area with a {colour} town and no invaders</translation></message>
  <message id="war.do.defend-15"><source></source>
    <translation>Put the {colour} Army where the invaders are</translation></message>
  <message id="war.do.defend-19"><source></source>
    <translation>Put the {colour} Army where the fewest invaders are</translation></message>
  <message id="war.do.defend-22"><source></source>
    <translation>Put the {colour} Army in an Area with enemy towns and no battle</translation></message>
  <message id="war.do.military-21"><source></source>
    <translation>Put the {colour} Army in its own Area nearest an enemy</translation></message>
  <message id="war.do.military-24"><source></source>
    <translation>March the {colour} Army up to 2 spaces, to the enemy</translation></message>
  <message id="war.do.military-27"><source></source>
    <translation>Move the {colour} Army up to {spaces} spaces towards the enemy</translation></message>
  <message id="war.do.peace-27"><source></source>
    <translation>{name:The} and {enemy:the} stay at war</translation></message>
  <message id="war.do.peace-3"><source></source>
    <translation>Clear all but the {colour} towns from the land of {enemy:the}</translation></message>
  <message id="war.figure.strength"><source></source>
    <translation>{what}: strength before the war</translation></message>
  <message id="war.head.advances"><source></source>
    <translation>{name:The} {name:advances/advance} towards the enemy</translation></message>
  <message id="war.head.guards"><source></source>
    <translation>{name:The} {name:guards its/guard their} towns</translation></message>
  <message id="war.head.invades"><source></source>
    <translation>{name:The} {name:enters/enter} enemy land</translation></message>
  <message id="war.head.marches"><source></source>
    <translation>{name:The} {name:marches/march} on the enemy</translation></message>
  <message id="war.head.meets-invaders"><source></source>
    <translation>{name:The} {name:attacks/attack} the invaders</translation></message>
  <message id="war.head.rebels-besiege"><source></source>
    <translation>Rebels besiege {name:the}</translation></message>
  <message id="war.head.takes-the-field"><source></source>
    <translation>{name:The} {name:takes/take} the field</translation></message>
  <message id="war.hint.and-last-time"><source></source>
    <translation>{hint} Last time: {answer}.</translation></message>
  <message id="war.hint.holds-capital"><source></source>
    <translation>If so it annexes: it occupies Tax Value {tax}, against a strength of {strength}.</translation></message>
  <message id="war.hint.last-time"><source></source>
    <translation>Last time: {answer}.</translation></message>
  <message id="war.step.accepts"><source></source>
    <translation>{name:The} {name:accepts/accept} peace with {enemy:the}</translation></message>
  <message id="war.step.alliance-to-truce"><source></source>
    <translation>Replace the {colour} alliance with {ally:the} by a truce</translation></message>
  <message id="war.step.allies-rest"><source></source>
    <translation>Flip the Active {colour} alliances back</translation></message>
  <message id="war.step.ally-active"><source></source>
    <translation>Flip the {colour} alliance with {ally:the} to Active</translation></message>
  <message id="war.step.annexes"><source></source>
    <translation>{name:The} {name:annexes/annex} {enemy:the}</translation></message>
  <message id="war.step.army-to-battle"><source></source>
    <translation>Put the {colour} Army where the battle is</translation></message>
  <message id="war.step.army-to-invasion"><source></source>
    <translation>Put the {colour} Army in the invaded Area</translation></message>
  <message id="war.step.bridge"><source></source>
    <translation>Add a {colour} Ship to the Naval Bridge</translation></message>
  <message id="war.step.claims"><source></source>
    <translation>{name:The} {name:lays/lay} a Claim on {enemy:the}</translation></message>
  <message id="war.step.declare"><source></source>
    <translation>{name:The} {name:declares/declare} war on {enemy:the}</translation></message>
  <message id="war.step.declines"><source></source>
    <translation>{name:The} {name:refuses/refuse} peace with {enemy:the}</translation></message>
  <message id="war.step.emperor-joins"><source></source>
    <translation>Put a {colour} War token on the Emperor’s Capital</translation></message>
  <message id="war.step.end-truce"><source></source>
    <translation>Remove the truce between {name:the} and {ally:the}</translation></message>
  <message id="war.step.end-truces"><source></source>
    <translation>Remove the truces of {name:the}</translation></message>
  <message id="war.step.enforced"><source></source>
    <translation>{enemy:The} {enemy:enforces/enforce} peace on {name:the}</translation></message>
  <message id="war.step.extends-bridge"><source></source>
    <translation>{name:The} {name:extends/extend} a Naval Bridge</translation></message>
  <message id="war.step.invaded"><source></source>
    <translation>An NPR invades {name:the}</translation></message>
  <message id="war.step.invaders-stay" numerus="yes"><source></source>
    <translation><numerusform>Put {n} rebel in the invaded Area</numerusform><numerusform>Put {n} rebels in the invaded Area</numerusform></translation></message>
  <message id="war.step.joins"><source></source>
    <translation>{name:The} {name:joins/join} the war against {enemy:the}</translation></message>
  <message id="war.step.land-battle"><source></source>
    <translation>{ours:The} {ours:fights/fight} {foe:the}</translation></message>
  <message id="war.step.lose-rebels" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} rebel from that Area</numerusform><numerusform>Remove {n} rebels from that Area</numerusform></translation></message>
  <message id="war.step.lose-ships" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} {colour} Ship</numerusform><numerusform>Remove {n} {colour} Ships</numerusform></translation></message>
  <message id="war.step.lose-ships.npr" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} Ship of {side:the}</numerusform><numerusform>Remove {n} Ships of {side:the}</numerusform></translation></message>
  <message id="war.step.lose-ships.on-screen" numerus="yes"><source></source>
    <translation><numerusform>{n} Ship of {side:the} leaves the battle</numerusform><numerusform>{n} Ships of {side:the} leave the battle</numerusform></translation></message>
  <message id="war.step.lose-units" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} {colour} unit</numerusform><numerusform>Remove {n} {colour} units</numerusform></translation></message>
  <message id="war.step.lose-units.npr" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} unit of {side:the}</numerusform><numerusform>Remove {n} units of {side:the}</numerusform></translation></message>
  <message id="war.step.lose-units.on-screen" numerus="yes"><source></source>
    <translation><numerusform>{n} unit of {side:the} leaves the battle</numerusform><numerusform>{n} units of {side:the} leave the battle</numerusform></translation></message>
  <message id="war.step.naval-battle"><source></source>
    <translation>{ours:The} {ours:fights/fight} {foe:the} at sea</translation></message>
  <message id="war.step.no-invaders"><source></source>
    <translation>{name:The} {name:has/have} no invaders to fight</translation></message>
  <message id="war.step.nothing-besieged"><source></source>
    <translation>{name:The} {name:finds/find} nothing to besiege</translation></message>
  <message id="war.step.npr-declares"><source></source>
    <translation>An NPR declares war on {name:the}</translation></message>
  <message id="war.step.npr-joins"><source></source>
    <translation>Put a {colour} War token on the NPR that joins</translation></message>
  <message id="war.step.occupied-tokens-go" numerus="yes"><source></source>
    <translation><numerusform>Remove the Occupied token under the new {colour} town</numerusform><numerusform>Remove the Occupied tokens from the {n} new {colour} provinces</numerusform></translation></message>
  <message id="war.step.peace"><source></source>
    <translation>{name:The} and {enemy:the} make peace</translation></message>
  <message id="war.step.person-may-claim"><source></source>
    <translation>{enemy:The} may put Claims where {enemy:it/they} lost towns</translation></message>
  <message id="war.step.person-retakes" numerus="yes"><source></source>
    <translation><numerusform>{enemy:The} {enemy:takes/take} a province back from {name:the}</numerusform><numerusform>{enemy:The} {enemy:takes/take} {n} provinces back from {name:the}</numerusform></translation></message>
  <message id="war.step.person-takes" numerus="yes"><source></source>
    <translation><numerusform>{enemy:The} {enemy:takes/take} a town from {name:the}</numerusform><numerusform>{enemy:The} {enemy:takes/take} {n} towns from {name:the}</numerusform></translation></message>
  <message id="war.step.rebel-towns-go"><source></source>
    <translation>Take the rebel towns off the {colour} ones: {provinces}</translation></message>
  <message id="war.step.rebellion"><source></source>
    <translation>Rebels rise against {name:the}</translation></message>
  <message id="war.step.rebels-act" numerus="yes"><source></source>
    <translation><numerusform>Put a rebel town on the {colour} town that falls</numerusform><numerusform>Put rebel towns on the {n} {colour} towns that fall</numerusform></translation></message>
  <message id="war.step.rebels-at-army" numerus="yes"><source></source>
    <translation><numerusform>Put {n} rebel in the Area of the {colour} Army</numerusform><numerusform>Put {n} rebels in the Area of the {colour} Army</numerusform></translation></message>
  <message id="war.step.refuses"><source></source>
    <translation>{name:The} {name:refuses/refuse} the Call to Arms</translation></message>
  <message id="war.step.remove-rebels" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} rebel from the {colour} realm</numerusform><numerusform>Remove {n} rebels from the {colour} realm</numerusform></translation></message>
  <message id="war.step.retakes" numerus="yes"><source></source>
    <translation><numerusform>{name:The} {name:takes/take} back a town</numerusform><numerusform>{name:The} {name:takes/take} back {n} towns</numerusform></translation></message>
  <message id="war.step.ship-captured" numerus="yes"><source></source>
    <translation><numerusform>Hand the {colour} Ship in that sea to the winner</numerusform><numerusform>Hand {n} {colour} Ships to the winner</numerusform></translation></message>
  <message id="war.step.ship-sunk" numerus="yes"><source></source>
    <translation><numerusform>Remove the {colour} Ship from that sea</numerusform><numerusform>Remove {n} {colour} Ships, one from each sea lost</numerusform></translation></message>
  <message id="war.step.surrenders"><source></source>
    <translation>{enemy:The} {enemy:surrenders/surrender} to {name:the}</translation></message>
  <message id="war.step.takes" numerus="yes"><source></source>
    <translation><numerusform>{name:The} {name:takes/take} a province from {enemy:the}</numerusform><numerusform>{name:The} {name:takes/take} {n} provinces from {enemy:the}</numerusform></translation></message>
  <message id="war.step.towns-freed.npr"><source></source>
    <translation>Free the {colour} towns held by {enemy:the}: {provinces}</translation></message>
  <message id="war.step.towns-freed.person"><source></source>
    <translation>Take the {theirs} towns off the {colour} ones: {provinces}</translation></message>
  <message id="war.step.truce"><source></source>
    <translation>Flip the War token between {name:the} and {enemy:the} to Truce</translation></message>
  <message id="war.step.victory"><source></source>
    <translation>{names:The} {names:defeats/defeat} {foe:the}</translation></message>
  <message id="war.step.victory-at-sea"><source></source>
    <translation>{names:The} {names:defeats/defeat} {foe:the} at sea</translation></message>
  <message id="war.step.war-ends"><source></source>
    <translation>Remove the War token between {name:the} and {enemy:the}</translation></message>
  <message id="war.step.war-token"><source></source>
    <translation>Put a {colour} War token on the Capital of {enemy:the}</translation></message>
  <message id="war.step.war-token.npr"><source></source>
    <translation>Put a {colour} War token on that NPR’s Capital</translation></message>
  <message id="war.step.white-peace"><source></source>
    <translation>White Peace between {name:the} and {enemy:the}</translation></message>
  <message id="war.step.wounds" numerus="yes"><source></source>
    <translation><numerusform>Give the {colour} leader {n} wound</numerusform><numerusform>Give the {colour} leader {n} wounds</numerusform></translation></message>
  <message id="war.where.ally"><source></source>
    <translation>From the Areas of {ally:the}.</translation></message>
  <message id="war.where.capital"><source></source>
    <translation>The Capital.</translation></message>
  <message id="war.where.ceded"><source></source>
    <translation>Those occupied by {enemy:the}.</translation></message>
  <message id="war.where.defend-13"><source></source>
    <translation>Where most of its Tax Value is occupied, then its Capital’s Area.</translation></message>
  <message id="war.where.defend-15"><source></source>
    <translation>The largest force within its capacity, a PR’s first, at any distance.</translation></message>
  <message id="war.where.defend-17a"><source></source>
    <translation>Towards the invaders, a PR’s first.</translation></message>
  <message id="war.where.defend-19"><source></source>
    <translation>A PR’s force first, at any distance.</translation></message>
  <message id="war.where.defend-22"><source></source>
    <translation>The one with most enemy Tax Value.</translation></message>
  <message id="war.where.dissent"><source></source>
    <translation>In its poorest Area with Religious Dissent.</translation></message>
  <message id="war.where.freed"><source></source>
    <translation>Those that the rebels have freed.</translation></message>
  <message id="war.where.fulfilled"><source></source>
    <translation>Where {claim} stood.</translation></message>
  <message id="war.where.march"><source></source>
    <translation>Avoid neutral Areas that it claims.</translation></message>
  <message id="war.where.military-24"><source></source>
    <translation>To the largest force no larger than its own, then to an Area with its Claim.</translation></message>
  <message id="war.where.military-26"><source></source>
    <translation>Where it opens the way to an enemy.</translation></message>
  <message id="war.where.rebel-towns-go"><source></source>
    <translation>The Unrest under them goes too.</translation></message>
  <message id="war.where.rebels-stranded"><source></source>
    <translation>Those with nothing to besiege and nowhere to go.</translation></message>
  <message id="war.where.returned"><source></source>
    <translation>From the provinces of {enemy:the}.</translation></message>
  <message id="war.where.target"><source></source>
    <translation>From the target’s Areas.</translation></message>
  <message id="war.why.hits" numerus="yes"><source></source>
    <translation><numerusform>The bot scores {n} hit.</numerusform><numerusform>The bot scores {n} hits.</numerusform></translation></message>
  <message id="war.why.march"><source></source>
    <translation>It stops in a hostile Area, and ignores mountains.</translation></message>
  <message id="war.why.npr-stays"><source></source>
    <translation>An NPR’s units that win stay on the map.</translation></message>
  <message id="war.why.peace-made"><source></source>
    <translation>What is still occupied changes hands.</translation></message>
  <message id="war.why.phase-3g"><source></source>
    <translation>Step G: at most 1 for Religious Dissent.</translation></message>
  <message id="war.why.strength-given"><source></source>
    <translation>You gave it earlier in this war.</translation></message>
  <message id="war.why.unchanged"><source></source>
    <translation>You said so before, and nothing has changed it.</translation></message>
  <message id="war.why.whole-strength"><source></source>
    <translation>It occupies as much Tax Value as that NPR’s whole strength.</translation></message>
</context>
</TS>
