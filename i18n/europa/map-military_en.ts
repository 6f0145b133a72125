<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="military.ask.battle-area"><source></source>
    <translation>Click the Area of the battle</translation></message>
  <message id="military.ask.battle-sea"><source></source>
    <translation>Click the sea of the battle</translation></message>
  <message id="military.ask.capacity"><source></source>
    <translation>What is its Army’s capacity in {place}?</translation></message>
  <message id="military.ask.linked"><source></source>
    <translation>Is {place} linked to its Capital?</translation></message>
  <message id="military.move.army"><source></source>
    <translation>Move the {colour} Army to {place}</translation></message>
  <message id="military.put.army"><source></source>
    <translation>Put the {colour} Army in {place}</translation></message>
  <message id="military.put.npr-ships" numerus="yes"><source></source>
    <translation><numerusform>Put {n} Ship of {side:the} in {place}</numerusform><numerusform>Put {n} Ships of {side:the} in {place}</numerusform></translation></message>
  <message id="military.put.npr-units" numerus="yes"><source></source>
    <translation><numerusform>Put {n} unit of {side:the} in {place}</numerusform><numerusform>Put {n} units of {side:the} in {place}</numerusform></translation></message>
  <message id="military.step.battle"><source></source>
    <translation>{ours:The} {ours:fights/fight} {foe:the} in {place}</translation></message>
  <message id="military.step.victory"><source></source>
    <translation>{names:The} {names:defeats/defeat} {foe:the} in {place}</translation></message>
  <message id="military.take.captured"><source></source>
    <translation>Hand the {colour} Ship in {place} to the winner</translation></message>
  <message id="military.take.npr-ships" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} Ship of {side:the} from {place}</numerusform><numerusform>Remove {n} Ships of {side:the} from {place}</numerusform></translation></message>
  <message id="military.take.npr-units" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} unit of {side:the} from {place}</numerusform><numerusform>Remove {n} units of {side:the} from {place}</numerusform></translation></message>
  <message id="military.take.ships" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} {colour} Ship from {place}</numerusform><numerusform>Remove {n} {colour} Ships from {place}</numerusform></translation></message>
  <message id="military.take.units" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} {colour} unit from {place}</numerusform><numerusform>Remove {n} {colour} units from {place}</numerusform></translation></message>
  <message id="military.topic.battle"><source></source>
    <translation>{name:The} against {foe:the} · {place}</translation></message>
  <message id="military.why.army-off-map"><source></source>
    <translation>Its Army is off the map.</translation></message>
  <message id="military.why.can-besiege"><source></source>
    <translation>In {place}: {provinces}.</translation></message>
  <message id="military.why.force-blocks-siege"><source></source>
    <translation>Hostile units stand in {place}.</translation></message>
  <message id="military.why.link.bridge"><source></source>
    <translation>{place}: Military Capacity {military} plus 3, and at least 9 over a Naval Bridge.</translation></message>
  <message id="military.why.link.empire"><source></source>
    <translation>{place} is in the HRE, which is linked to the Emperor’s Capital.</translation></message>
  <message id="military.why.link.land"><source></source>
    <translation>{place} is linked to its Capital by land.</translation></message>
  <message id="military.why.link.none"><source></source>
    <translation>{place} has no land link: Military Capacity {military} plus 3.</translation></message>
  <message id="military.why.meets-nobody"><source></source>
    <translation>No hostile units in {place}.</translation></message>
  <message id="military.why.meets-units" numerus="yes"><source></source>
    <translation><numerusform>{n} hostile unit in {place}.</numerusform><numerusform>{n} hostile units in {place}.</numerusform></translation></message>
  <message id="military.why.nothing-to-besiege"><source></source>
    <translation>Nothing to besiege in {place}.</translation></message>
</context>
</TS>
