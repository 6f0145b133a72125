<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="answer.done"><source></source>
    <translation>Fatto</translation></message>
  <message id="answer.no"><source></source>
    <translation>No</translation></message>
  <message id="answer.none"><source></source>
    <translation>nessuno</translation></message>
  <message id="answer.yes"><source></source>
    <translation>Sì</translation></message>
  <message id="back.figure"><source></source>
    <translation>{name} · {figure}: da {old} torna a {new}.</translation></message>
  <message id="cause.busy"><source></source>
    <translation>lo sta usando un altro programma</translation></message>
  <message id="cause.disk-full"><source></source>
    <translation>il disco è pieno</translation></message>
  <message id="cause.folder"><source></source>
    <translation>è una cartella</translation></message>
  <message id="cause.forbidden"><source></source>
    <translation>il file o la sua cartella sono protetti</translation></message>
  <message id="cause.gone"><source></source>
    <translation>il file o la sua cartella non ci sono</translation></message>
  <message id="cause.other"><source></source>
    <translation>il sistema risponde «{detail}»</translation></message>
  <message id="figure.of-seat"><source></source>
    <translation>{name} · {figure}</translation></message>
  <message id="file.cut-off"><source></source>
    <translation>{file} è troncato: manca la parte finale. Copialo di nuovo dall’originale.</translation></message>
  <message id="file.damaged"><source></source>
    <translation>{file} è danneggiato e non si può leggere.</translation></message>
  <message id="file.empty"><source></source>
    <translation>{file} è vuoto.</translation></message>
  <message id="file.foreign"><source></source>
    <translation>{file} non è una partita di Plancia.</translation></message>
  <message id="file.is-the-game"><source></source>
    <translation>{file} è la partita stessa. Scegli un altro nome.</translation></message>
  <message id="file.missing"><source></source>
    <translation>{file} non esiste.</translation></message>
  <message id="file.newer"><source></source>
    <translation>{file} viene da una versione più recente di Plancia. Aggiorna Plancia per aprirlo.</translation></message>
  <message id="file.not-written"><source></source>
    <translation>Impossibile scrivere {file}: {cause}.</translation></message>
  <message id="file.too-large"><source></source>
    <translation>{file} supera i {most} MB, il limite per una partita.</translation></message>
  <message id="file.unreadable"><source></source>
    <translation>Impossibile leggere {file}: {cause}.</translation></message>
  <message id="file.whole" numerus="yes"><source></source>
    <translation>
      <numerusform>{file} è integro: letto {n} salvataggio.</numerusform>
      <numerusform>{file} è integro: letti {n} salvataggi.</numerusform>
    </translation></message>
  <message id="game.river.blurb"><source></source>
    <translation>Un avversario a tre dadi che costruisce, naviga e consegna a ogni turno.</translation></message>
  <message id="game.river.title"><source></source>
    <translation>Il Fiume d’Oro</translation></message>
  <message id="history.answer"><source></source>
    <translation>{topic}: {answer}</translation></message>
  <message id="history.app-rolls"><source></source>
    <translation>Dadi: tira Plancia</translation></message>
  <message id="history.cancelled"><source></source>
    <translation>{topic}: inserimento lasciato</translation></message>
  <message id="history.new-game"><source></source>
    <translation>Nuova partita</translation></message>
  <message id="history.you-roll"><source></source>
    <translation>Dadi: si tirano al tavolo</translation></message>
  <message id="seat.name"><source></source>
    <translation>{name}</translation></message>
  <message id="step.changed"><source></source>
    <translation>{what}: {old} → {new}.</translation></message>
  <message id="step.corrected"><source></source>
    <translation>Correzione: {what}</translation></message>
  <message id="step.known"><source></source>
    <translation>{question} Secondo Plancia: {answer}</translation></message>
</context>
</TS>
