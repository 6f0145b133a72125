<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="military.ask.battle-area"><source></source>
    <translation>Clicca l’Area della Battaglia</translation></message>
  <message id="military.ask.battle-sea"><source></source>
    <translation>Clicca il mare della Battaglia</translation></message>
  <message id="military.ask.capacity"><source></source>
    <translation>Qual è la Capacità Esercito Massima in {place}?</translation></message>
  <message id="military.ask.linked"><source></source>
    <translation>L’Area {place} è collegata alla sua Capitale?</translation></message>
  <message id="military.move.army"><source></source>
    <translation>Sposta l’Esercito {colour:m} in {place}</translation></message>
  <message id="military.put.army"><source></source>
    <translation>Metti l’Esercito {colour:m} in {place}</translation></message>
  <message id="military.put.npr-ships" numerus="yes"><source></source>
    <translation><numerusform>Metti {n} Nave {side:di} in {place}</numerusform><numerusform>Metti {n} Navi {side:di} in {place}</numerusform></translation></message>
  <message id="military.put.npr-units" numerus="yes"><source></source>
    <translation><numerusform>Metti {n} Unità {side:di} in {place}</numerusform><numerusform>Metti {n} Unità {side:di} in {place}</numerusform></translation></message>
  <message id="military.step.battle"><source></source>
    <translation>{ours:Il} {ours:affronta/affrontano} {foe:il} in {place}</translation></message>
  <message id="military.step.victory"><source></source>
    <translation>{names:Il} {names:sconfigge/sconfiggono} {foe:il} in {place}</translation></message>
  <message id="military.take.captured"><source></source>
    <translation>Consegna a chi vince la Nave {colour:f} che è in {place}</translation></message>
  <message id="military.take.npr-ships" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} Nave {side:di} da {place}</numerusform><numerusform>Togli {n} Navi {side:di} da {place}</numerusform></translation></message>
  <message id="military.take.npr-units" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} Unità {side:di} da {place}</numerusform><numerusform>Togli {n} Unità {side:di} da {place}</numerusform></translation></message>
  <message id="military.take.ships" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} Nave {colour:f} da {place}</numerusform><numerusform>Togli {n} Navi {colour:fp} da {place}</numerusform></translation></message>
  <message id="military.take.units" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} Unità {colour:f} da {place}</numerusform><numerusform>Togli {n} Unità {colour:fp} da {place}</numerusform></translation></message>
  <message id="military.topic.battle"><source></source>
    <translation>{name:Il} contro {foe:il} · {place}</translation></message>
  <message id="military.why.army-off-map"><source></source>
    <translation>Il suo Esercito è fuori dalla mappa.</translation></message>
  <message id="military.why.can-besiege"><source></source>
    <translation>In {place}: {provinces}.</translation></message>
  <message id="military.why.force-blocks-siege"><source></source>
    <translation>In {place} ci sono Unità Ostili.</translation></message>
  <message id="military.why.link.bridge"><source></source>
    <translation>{place}: Capacità Militare {military} più 3, e almeno 9 con un Ponte Navale.</translation></message>
  <message id="military.why.link.empire"><source></source>
    <translation>L’Area {place} è nel SRI, che è collegato alla Capitale dell’Imperatore.</translation></message>
  <message id="military.why.link.land"><source></source>
    <translation>L’Area {place} è collegata via terra alla sua Capitale.</translation></message>
  <message id="military.why.link.none"><source></source>
    <translation>{place}, senza collegamento via terra: Capacità Militare {military} più 3.</translation></message>
  <message id="military.why.meets-nobody"><source></source>
    <translation>Nessuna Unità Ostile in {place}.</translation></message>
  <message id="military.why.meets-units" numerus="yes"><source></source>
    <translation><numerusform>{n} Unità Ostile in {place}.</numerusform><numerusform>{n} Unità Ostili in {place}.</numerusform></translation></message>
  <message id="military.why.nothing-to-besiege"><source></source>
    <translation>In {place} non c’è nulla da assediare.</translation></message>
</context>
</TS>
