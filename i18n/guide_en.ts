<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="guide.about"><source></source>
    <translation>“Assumed” marks a reading that no source settles.</translation></message>
  <message id="guide.contents"><source></source>
    <translation>Sections</translation></message>
  <message id="guide.nothing-found"><source></source>
    <translation>Nothing found</translation></message>
  <message id="guide.nothing-found.advice"><source></source>
    <translation>No section has all those words. Try fewer, or just the start of one.</translation></message>
  <message id="guide.search"><source></source>
    <translation>Search the rules</translation></message>
  <message id="guide.title"><source></source>
    <translation>Rules: {game}</translation></message>
</context>
</TS>
