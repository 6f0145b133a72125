<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="typing.change-out-of-range"><source></source>
    <translation>{change} would make it {result}, and it goes from {low} to {high}.</translation></message>
  <message id="typing.less"><source></source>
    <translation>{what}: {step} less</translation></message>
  <message id="typing.missing"><source></source>
    <translation>Type a number from {low} to {high}.</translation></message>
  <message id="typing.more"><source></source>
    <translation>{what}: {step} more</translation></message>
  <message id="typing.name-cut"><source></source>
    <translation>There is room for {most} characters: the rest was left out.</translation></message>
  <message id="typing.not-thousands"><source></source>
    <translation>“{typed}” is not a sum in whole thousands. Type it as 50,000 or 50k.</translation></message>
  <message id="typing.notes-cut"><source></source>
    <translation>The text was cut at {most} characters.</translation></message>
  <message id="typing.one-digit"><source></source>
    <translation>Only {change} was entered: the pop-up takes one digit. For more, open it again and choose “Set…”.</translation></message>
  <message id="typing.out-of-range"><source></source>
    <translation>{typed} is not between {low} and {high}.</translation></message>
  <message id="typing.sum"><source></source>
    <translation>Sum: {sum}</translation></message>
  <message id="typing.sum-hint"><source></source>
    <translation>Type it as 50,000 or 50k.</translation></message>
  <message id="typing.switch-keys"><source></source>
    <translation>In this cell, 1 is Yes and 0 is No.</translation></message>
  <message id="typing.unclear"><source></source>
    <translation>“{typed}” is not a whole number.</translation></message>
  <message id="typing.unclear-sum"><source></source>
    <translation>“{typed}” is not a clear sum. Type it as 50,000 or 50k.</translation></message>
</context>
</TS>
