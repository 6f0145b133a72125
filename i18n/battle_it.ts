<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="battle.automatic"><source></source>
    <translation>automatici: {count}</translation></message>
  <message id="battle.dice" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} dado</numerusform>
      <numerusform>{n} dadi</numerusform>
    </translation></message>
  <message id="battle.faces.change"><source></source>
    <translation>Cambia le facce dei dadi</translation></message>
  <message id="battle.faces.enter"><source></source>
    <translation>Indica le facce dei tuoi dadi, e li tirerà l’app</translation></message>
  <message id="battle.hits" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} colpo</numerusform>
      <numerusform>{n} colpi</numerusform>
    </translation></message>
  <message id="battle.idle" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} sdraiata</numerusform>
      <numerusform>{n} sdraiate</numerusform>
    </translation></message>
  <message id="battle.land"><source></source>
    <translation>Battaglia Terrestre</translation></message>
  <message id="battle.naval"><source></source>
    <translation>Battaglia Navale</translation></message>
  <message id="battle.no-roll"><source></source>
    <translation>Non tira</translation></message>
  <message id="battle.number"><source></source>
    <translation>Battaglia {number} di questo turno</translation></message>
  <message id="battle.retreated"><source></source>
    <translation>In ritirata</translation></message>
  <message id="battle.round"><source></source>
    <translation>Round {number}</translation></message>
  <message id="battle.side"><source></source>
    <translation>{side}: ne restano {left} su {start}</translation></message>
  <message id="battle.waiting"><source></source>
    <translation>I dadi non sono ancora stati tirati</translation></message>
  <message id="battle.winner"><source></source>
    <translation>Vince</translation></message>
</context>
</TS>
