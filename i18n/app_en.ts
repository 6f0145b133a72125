<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="answer.done"><source></source>
    <translation>Done</translation></message>
  <message id="answer.no"><source></source>
    <translation>No</translation></message>
  <message id="answer.none"><source></source>
    <translation>none</translation></message>
  <message id="answer.yes"><source></source>
    <translation>Yes</translation></message>
  <message id="back.figure"><source></source>
    <translation>{name} · {figure}: from {old} back to {new}.</translation></message>
  <message id="cause.busy"><source></source>
    <translation>another program is using it</translation></message>
  <message id="cause.disk-full"><source></source>
    <translation>the disk is full</translation></message>
  <message id="cause.folder"><source></source>
    <translation>it is a folder</translation></message>
  <message id="cause.forbidden"><source></source>
    <translation>the file or its folder is protected</translation></message>
  <message id="cause.gone"><source></source>
    <translation>the file or its folder is not there</translation></message>
  <message id="cause.other"><source></source>
    <translation>the system reports “{detail}”</translation></message>
  <message id="figure.of-seat"><source></source>
    <translation>{name} · {figure}</translation></message>
  <message id="file.cut-off"><source></source>
    <translation>{file} is cut off: its end is missing. Copy it again from where it came.</translation></message>
  <message id="file.damaged"><source></source>
    <translation>{file} is damaged and cannot be read.</translation></message>
  <message id="file.empty"><source></source>
    <translation>{file} is empty.</translation></message>
  <message id="file.foreign"><source></source>
    <translation>{file} is not a Plancia game.</translation></message>
  <message id="file.is-the-game"><source></source>
    <translation>{file} is the game itself. Choose another name.</translation></message>
  <message id="file.missing"><source></source>
    <translation>{file} does not exist.</translation></message>
  <message id="file.newer"><source></source>
    <translation>{file} comes from a newer version of Plancia. Update Plancia to open it.</translation></message>
  <message id="file.not-written"><source></source>
    <translation>{file} could not be written: {cause}.</translation></message>
  <message id="file.too-large"><source></source>
    <translation>{file} is larger than {most} MB, the limit for a game.</translation></message>
  <message id="file.unreadable"><source></source>
    <translation>{file} cannot be read: {cause}.</translation></message>
  <message id="file.whole" numerus="yes"><source></source>
    <translation>
      <numerusform>{file} is whole: {n} checkpoint read.</numerusform>
      <numerusform>{file} is whole: {n} checkpoints read.</numerusform>
    </translation></message>
  <message id="game.river.blurb"><source></source>
    <translation>A three-dice rival who builds, sails and delivers every turn.</translation></message>
  <message id="game.river.title"><source></source>
    <translation>River of Gold</translation></message>
  <message id="history.answer"><source></source>
    <translation>{topic}: {answer}</translation></message>
  <message id="history.app-rolls"><source></source>
    <translation>Dice: Plancia rolls</translation></message>
  <message id="history.cancelled"><source></source>
    <translation>{topic}: entry dropped</translation></message>
  <message id="history.new-game"><source></source>
    <translation>New game</translation></message>
  <message id="history.you-roll"><source></source>
    <translation>Dice: rolled at the table</translation></message>
  <message id="seat.name"><source></source>
    <translation>{name}</translation></message>
  <message id="step.changed"><source></source>
    <translation>{what}: {old} → {new}.</translation></message>
  <message id="step.corrected"><source></source>
    <translation>Corrected: {what}</translation></message>
  <message id="step.known"><source></source>
    <translation>{question} Plancia’s answer: {answer}</translation></message>
</context>
</TS>
