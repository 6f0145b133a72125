<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="military.move.army"><source></source>
    <translation>Move the {colour} Army to {place}</translation></message>
  <message id="military.put.army"><source></source>
    <translation>Put the {colour} Army in {place}</translation></message>
  <message id="military.why.army-off-map"><source></source>
    <translation>Its Army is off the map.</translation></message>
  <message id="military.why.can-besiege"><source></source>
    <translation>In {place}: {provinces}.</translation></message>
  <message id="military.why.force-blocks-siege"><source></source>
    <translation>Hostile units stand in {place}.</translation></message>
  <message id="military.why.nothing-to-besiege"><source></source>
    <translation>Nothing to besiege in {place}.</translation></message>
</context>
</TS>
