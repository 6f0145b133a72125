<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="results.copy"><source></source>
    <translation>{file} is a copy of another game, so it is not counted again.</translation></message>
  <message id="results.opening-lost"><source></source>
    <translation>The start of this game was lost when its file was damaged. Set up the rematch as a new game.</translation></message>
  <message id="results.skipped"><source></source>
    <translation>Skipped: {cause}</translation></message>
</context>
</TS>
