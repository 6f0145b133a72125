<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="guide.about"><source></source>
    <translation>«Ipotesi» indica una lettura che nessuna fonte conferma.</translation></message>
  <message id="guide.contents"><source></source>
    <translation>Sezioni</translation></message>
  <message id="guide.nothing-found"><source></source>
    <translation>Nessun risultato</translation></message>
  <message id="guide.nothing-found.advice"><source></source>
    <translation>Nessuna sezione contiene tutte queste parole. Prova con meno parole, o solo con l’inizio di una.</translation></message>
  <message id="guide.search"><source></source>
    <translation>Cerca nelle regole</translation></message>
  <message id="guide.title"><source></source>
    <translation>Regole: {game}</translation></message>
</context>
</TS>
