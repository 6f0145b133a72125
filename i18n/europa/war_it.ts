<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="war.hint.and-last-time"><source></source>
    <translation>{hint} L’ultima volta: {answer}.</translation></message>
  <message id="war.hint.last-time"><source></source>
    <translation>L’ultima volta: {answer}.</translation></message>
  <message id="war.why.unchanged"><source></source>
    <translation>Lo hai già detto, e da allora non è cambiato.</translation></message>
</context>
</TS>
