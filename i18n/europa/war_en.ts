<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="war.hint.and-last-time"><source></source>
    <translation>{hint} Last time: {answer}.</translation></message>
  <message id="war.hint.last-time"><source></source>
    <translation>Last time: {answer}.</translation></message>
  <message id="war.why.unchanged"><source></source>
    <translation>You said so before, and nothing has changed it.</translation></message>
</context>
</TS>
