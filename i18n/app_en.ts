<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="app.name"><source></source>
    <translation>Plancia</translation></message>
</context>
</TS>
