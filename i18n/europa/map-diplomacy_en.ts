<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="diplomacy.bar.allied"><source></source>
    <translation>It is allied with {realm:the} already.</translation></message>
  <message id="diplomacy.bar.at-war"><source></source>
    <translation>{realm:The} {realm:is/are} at war.</translation></message>
  <message id="diplomacy.bar.bot-at-war"><source></source>
    <translation>The bot is at war.</translation></message>
  <message id="diplomacy.bar.enemy"><source></source>
    <translation>It is at war with {realm:the}.</translation></message>
  <message id="diplomacy.bar.faith"><source></source>
    <translation>{realm}: a marriage needs two Christian or two Muslim realms.</translation></message>
  <message id="diplomacy.bar.married"><source></source>
    <translation>It has a marriage with {realm:the} already.</translation></message>
  <message id="diplomacy.bar.no-alliance-left"><source></source>
    <translation>All its alliance tokens are in play.</translation></message>
  <message id="diplomacy.bar.no-marriage-left"><source></source>
    <translation>All its marriage tokens are in play.</translation></message>
  <message id="diplomacy.bar.too-rich"><source></source>
    <translation>{realm}: a Dynamic NPR with 10 or more Tax has no ally.</translation></message>
  <message id="diplomacy.head.influence-in"><source></source>
    <translation>{name:The} {name:gains/gain} Influence in {place}</translation></message>
  <message id="diplomacy.hint.unknown-name"><source></source>
    <translation>The map cannot answer this one. Click the realm.</translation></message>
  <message id="diplomacy.put.imperial" numerus="yes"><source></source>
    <translation><numerusform>Put {n} Imperial cube in {place}</numerusform><numerusform>Put {n} Imperial cubes in {place}</numerusform></translation></message>
  <message id="diplomacy.put.not-hre"><source></source>
    <translation>Put a “Not HRE” token in {place}</translation></message>
  <message id="diplomacy.q.annexed"><source></source>
    <translation>Which realm does it annex?</translation></message>
  <message id="diplomacy.q.any-rich"><source></source>
    <translation>Does its chart hold a new target with a Base Tax above {power}?</translation></message>
  <message id="diplomacy.q.claim"><source></source>
    <translation>Where does the Claim go?</translation></message>
  <message id="diplomacy.q.claim-moved"><source></source>
    <translation>Which Claim does it take up?</translation></message>
  <message id="diplomacy.q.core"><source></source>
    <translation>Where does the Core token go?</translation></message>
  <message id="diplomacy.q.countered"><source></source>
    <translation>Is the covert action against {names:the} countered?</translation></message>
  <message id="diplomacy.q.cubes"><source></source>
    <translation>Where do its cubes go first?</translation></message>
  <message id="diplomacy.q.diplomacy-10"><source></source>
    <translation>Can it ally with {target:the}?</translation></message>
  <message id="diplomacy.q.diplomacy-13a"><source></source>
    <translation>Is it already allied with {target:the}?</translation></message>
  <message id="diplomacy.q.diplomacy-14"><source></source>
    <translation>Is there room for Influence in the Areas of {target:the}?</translation></message>
  <message id="diplomacy.q.diplomacy-16"><source></source>
    <translation>Can it now ally with {target:the}?</translation></message>
  <message id="diplomacy.q.diplomacy-18"><source></source>
    <translation>Can it make a royal marriage with {target:the}?</translation></message>
  <message id="diplomacy.q.diplomacy-24"><source></source>
    <translation>Is there room for Influence in the Areas of {target:the}?</translation></message>
  <message id="diplomacy.q.diplomacy-25"><source></source>
    <translation>Is the Base Tax of {target:the} above {power}?</translation></message>
  <message id="diplomacy.q.imperial"><source></source>
    <translation>Where does Imperial cube {number} go?</translation></message>
  <message id="diplomacy.q.religion"><source></source>
    <translation>What is the religion of {realm:the}?</translation></message>
  <message id="diplomacy.q.target"><source></source>
    <translation>Which realm does it court?</translation></message>
  <message id="diplomacy.step.imperial-stays"><source></source>
    <translation>The Imperial Influence stays where it is</translation></message>
  <message id="diplomacy.step.no-room" numerus="yes"><source></source>
    <translation><numerusform>{name}: no room for {n} cube</numerusform><numerusform>{name}: no room for {n} cubes</numerusform></translation></message>
  <message id="diplomacy.take.imperial" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} Imperial cube from {place}</numerusform><numerusform>Remove {n} Imperial cubes from {place}</numerusform></translation></message>
  <message id="diplomacy.take.not-hre"><source></source>
    <translation>Remove the “Not HRE” token from {place}</translation></message>
  <message id="diplomacy.take.plus-one" numerus="yes"><source></source>
    <translation><numerusform>Remove the +1 token from {place}</numerusform><numerusform>Remove the +1 tokens from {place}</numerusform></translation></message>
  <message id="diplomacy.why.allies-next-door"><source></source>
    <translation>Neighbouring allies: {names}.</translation></message>
  <message id="diplomacy.why.ally-of-passed"><source></source>
    <translation>{realm:The} {realm:is/are} allied with {other:the}, which {other:has/have} passed.</translation></message>
  <message id="diplomacy.why.ally-of-truce"><source></source>
    <translation>{realm:The} {realm:is/are} allied with {other:the}, in truce with the bot.</translation></message>
  <message id="diplomacy.why.barred"><source></source>
    <translation>{realm}: {verdict}.</translation></message>
  <message id="diplomacy.why.below-tax"><source></source>
    <translation>{realm}: {count} Influence, against Base Tax {tax}.</translation></message>
  <message id="diplomacy.why.claim-moved"><source></source>
    <translation>A distant one that is not Colonial goes first, then the one in the poorest Area.</translation></message>
  <message id="diplomacy.why.core-site"><source></source>
    <translation>It owns all of {place}: Tax {tax}.</translation></message>
  <message id="diplomacy.why.countered"><source></source>
    <translation>Its covert action was countered.</translation></message>
  <message id="diplomacy.why.electors"><source></source>
    <translation>Elector Areas: {place}.</translation></message>
  <message id="diplomacy.why.first-with-room"><source></source>
    <translation>{place} is the first Area with room.</translation></message>
  <message id="diplomacy.why.free-to-ally"><source></source>
    <translation>{realm}: {count} Influence, at peace, no ally.</translation></message>
  <message id="diplomacy.why.free-to-marry"><source></source>
    <translation>{realm}: no marriage yet, and the faiths allow one.</translation></message>
  <message id="diplomacy.why.full"><source></source>
    <translation>There is no room in {place}.</translation></message>
  <message id="diplomacy.why.elector-room"><source></source>
    <translation>{place} is an Elector Area with room.</translation></message>
  <message id="diplomacy.why.imperial-room"><source></source>
    <translation>{place} is an HRE Area with room.</translation></message>
  <message id="diplomacy.why.influence"><source></source>
    <translation>{realm}: the bot has {count} Influence there.</translation></message>
  <message id="diplomacy.why.itself"><source></source>
    <translation>A bot does not target its own provinces.</translation></message>
  <message id="diplomacy.why.leaves"><source></source>
    <translation>Realms outside the HRE now own all of {place}.</translation></message>
  <message id="diplomacy.why.majority" numerus="yes"><source></source>
    <translation><numerusform>{n} cube gives it the majority in {place}.</numerusform><numerusform>{n} cubes give it the majority in {place}.</numerusform></translation></message>
  <message id="diplomacy.why.married-first"><source></source>
    <translation>The marriage puts it ahead of {names:the}.</translation></message>
  <message id="diplomacy.why.may-counter"><source></source>
    <translation>A person may counter it: then change that answer in the path.</translation></message>
  <message id="diplomacy.why.no-quest"><source></source>
    <translation>It is a vacant Territory, and the bot lacks Quest for the New World.</translation></message>
  <message id="diplomacy.why.no-rivals"><source></source>
    <translation>The Areas are full, and no Opponent has cubes there.</translation></message>
  <message id="diplomacy.why.no-token-left"><source></source>
    <translation>All its tokens of that kind are in play.</translation></message>
  <message id="diplomacy.why.one-ally"><source></source>
    <translation>An NPR has only one ally.</translation></message>
  <message id="diplomacy.why.open-to-attack"><source></source>
    <translation>Nothing bars a war on {realm:the}.</translation></message>
  <message id="diplomacy.why.papal-states"><source></source>
    <translation>The Papal States cannot be annexed this way.</translation></message>
  <message id="diplomacy.why.person"><source></source>
    <translation>{realm}: an Opponent.</translation></message>
  <message id="diplomacy.why.price"><source></source>
    <translation>{realm}: {count} Influence, against Base Tax {tax} plus {rivals} of the Opponents’.</translation></message>
  <message id="diplomacy.why.rejoins"><source></source>
    <translation>Members of the HRE hold {place} again.</translation></message>
  <message id="diplomacy.why.richest-first"><source></source>
    <translation>By Base Tax, then A to Z, it is ahead of {names:the}.</translation></message>
  <message id="diplomacy.why.rival-ally"><source></source>
    <translation>{realm}: {count} Influence, against {theirs} for its ally, {other:the}.</translation></message>
  <message id="diplomacy.why.room"><source></source>
    <translation>There is room in {place}.</translation></message>
  <message id="diplomacy.why.spouses-next-door"><source></source>
    <translation>Allied, married and neighbouring: {names}.</translation></message>
  <message id="diplomacy.why.spread"><source></source>
    <translation>It adds Influence in Areas that got none this turn.</translation></message>
  <message id="diplomacy.why.standing"><source></source>
    <translation>{realm}: {count} Influence, Base Tax {tax}.</translation></message>
  <message id="diplomacy.why.strength"><source></source>
    <translation>{realm}: strength {strength}, no allies.</translation></message>
  <message id="diplomacy.why.strength-allies"><source></source>
    <translation>{realm}: strength {strength}, allied with {allies:the}.</translation></message>
  <message id="diplomacy.why.subject-of-barred"><source></source>
    <translation>{realm:The} {realm:is/are} in the HRE, and the bot may not attack its Emperor, {other:the}.</translation></message>
  <message id="diplomacy.why.tax"><source></source>
    <translation>{realm}: Base Tax {tax}.</translation></message>
  <message id="diplomacy.why.vacant" numerus="yes"><source></source>
    <translation><numerusform>{n} Territory is vacant.</numerusform><numerusform>{n} Territories are vacant.</numerusform></translation></message>
  <message id="diplomacy.why.vassal-of"><source></source>
    <translation>{realm:The} {realm:is a vassal/are vassals} of {other:the}.</translation></message>
</context>
</TS>
