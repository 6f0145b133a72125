<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="motive.random"><source></source>
    <translation>Sceglie a caso.</translation></message>
</context>
</TS>
