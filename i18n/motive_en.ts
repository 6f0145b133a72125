<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="motive.random"><source></source>
    <translation>It chooses at random.</translation></message>
</context>
</TS>
