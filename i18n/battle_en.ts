<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="battle.automatic"><source></source>
    <translation>{count} automatic</translation></message>
  <message id="battle.dice" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} die</numerusform>
      <numerusform>{n} dice</numerusform>
    </translation></message>
  <message id="battle.faces.change"><source></source>
    <translation>Change the dice’s faces</translation></message>
  <message id="battle.faces.enter"><source></source>
    <translation>Enter your dice’s faces, and Plancia can roll them</translation></message>
  <message id="battle.hits" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} hit</numerusform>
      <numerusform>{n} hits</numerusform>
    </translation></message>
  <message id="battle.idle" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} lying down</numerusform>
      <numerusform>{n} lying down</numerusform>
    </translation></message>
  <message id="battle.land"><source></source>
    <translation>Land battle</translation></message>
  <message id="battle.naval"><source></source>
    <translation>Naval battle</translation></message>
  <message id="battle.no-roll"><source></source>
    <translation>Does not roll</translation></message>
  <message id="battle.number"><source></source>
    <translation>Battle {number} of this turn</translation></message>
  <message id="battle.retreated"><source></source>
    <translation>Retreated</translation></message>
  <message id="battle.round"><source></source>
    <translation>Round {number}</translation></message>
  <message id="battle.side"><source></source>
    <translation>{side}: {left} left of {start}</translation></message>
  <message id="battle.waiting"><source></source>
    <translation>No dice rolled yet</translation></message>
  <message id="battle.winner"><source></source>
    <translation>Winner</translation></message>
</context>
</TS>
