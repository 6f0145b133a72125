<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="diplomacy.hint.unknown-name"><source></source>
    <translation>The map cannot answer this one. Click the realm.</translation></message>
  <message id="diplomacy.q.claim"><source></source>
    <translation>Where does the Claim go?</translation></message>
  <message id="diplomacy.q.claim-moved"><source></source>
    <translation>Which Claim does it take up?</translation></message>
  <message id="diplomacy.q.core"><source></source>
    <translation>Where does the Core token go?</translation></message>
  <message id="diplomacy.why.ally-of-passed"><source></source>
    <translation>{realm:The} {realm:is/are} allied with {other:the}, which {other:has/have} passed.</translation></message>
  <message id="diplomacy.why.ally-of-truce"><source></source>
    <translation>{realm:The} {realm:is/are} allied with {other:the}, in truce with the bot.</translation></message>
  <message id="diplomacy.why.barred"><source></source>
    <translation>{realm}: {verdict}.</translation></message>
  <message id="diplomacy.why.claim-moved"><source></source>
    <translation>A distant one that is not Colonial goes first, then the one in the poorest Area.</translation></message>
  <message id="diplomacy.why.core-site"><source></source>
    <translation>It owns all of {place}: Tax {tax}.</translation></message>
  <message id="diplomacy.why.influence"><source></source>
    <translation>{realm}: the bot has {count} Influence there.</translation></message>
  <message id="diplomacy.why.no-quest"><source></source>
    <translation>It is a vacant Territory, and the bot lacks Quest for the New World.</translation></message>
  <message id="diplomacy.why.no-token-left"><source></source>
    <translation>All its tokens of that kind are in play.</translation></message>
  <message id="diplomacy.why.one-ally"><source></source>
    <translation>An NPR has only one ally.</translation></message>
  <message id="diplomacy.why.open-to-attack"><source></source>
    <translation>Nothing bars a war on {realm:the}.</translation></message>
  <message id="diplomacy.why.strength"><source></source>
    <translation>{realm}: strength {strength}, no allies.</translation></message>
  <message id="diplomacy.why.strength-allies"><source></source>
    <translation>{realm}: strength {strength}, allied with {allies:the}.</translation></message>
  <message id="diplomacy.why.subject-of-barred"><source></source>
    <translation>{realm:The} {realm:is/are} in the HRE, and the bot may not attack its Emperor, {other:the}.</translation></message>
  <message id="diplomacy.why.tax"><source></source>
    <translation>{realm}: Base Tax {tax}.</translation></message>
  <message id="diplomacy.why.vassal-of"><source></source>
    <translation>{realm:The} {realm:is a vassal/are vassals} of {other:the}.</translation></message>
</context>
</TS>
