<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="military.move.army"><source></source>
    <translation>Sposta l’Esercito {colour:m} in {place}</translation></message>
  <message id="military.put.army"><source></source>
    <translation>Metti l’Esercito {colour:m} in {place}</translation></message>
  <message id="military.why.army-off-map"><source></source>
    <translation>Il suo Esercito è fuori dalla mappa.</translation></message>
  <message id="military.why.can-besiege"><source></source>
    <translation>In {place}: {provinces}.</translation></message>
  <message id="military.why.force-blocks-siege"><source></source>
    <translation>In {place} ci sono Unità Ostili.</translation></message>
  <message id="military.why.nothing-to-besiege"><source></source>
    <translation>In {place} non c’è nulla da assediare.</translation></message>
</context>
</TS>
