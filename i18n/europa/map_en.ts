<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="map.ask.influence"><source></source>
    <translation>How many {colour} cubes are in {place}?</translation></message>
  <message id="map.ask.merchants"><source></source>
    <translation>How many {colour} Merchants are in {place}?</translation></message>
  <message id="map.ask.person-prestige"><source></source>
    <translation>{person}: how much Prestige?</translation></message>
  <message id="map.ask.person-strength"><source></source>
    <translation>{person}: deployed units plus available Manpower?</translation></message>
  <message id="map.ask.person-unrest"><source></source>
    <translation>{person}: how much Unrest?</translation></message>
  <message id="map.ask.ships"><source></source>
    <translation>How many {colour} ships are in {place}?</translation></message>
  <message id="map.ask.units"><source></source>
    <translation>How many {colour} units are in {place}?</translation></message>
  <message id="map.put.allies"><source></source>
    <translation>Put a {colour} alliance on {place}</translation></message>
  <message id="map.put.claim"><source></source>
    <translation>Put {colour} Claim {number} in {place}</translation></message>
  <message id="map.put.cores" numerus="yes"><source></source>
    <translation><numerusform>Put a {colour} Core token in {place}</numerusform><numerusform>Put {n} {colour} Core tokens in {place}</numerusform></translation></message>
  <message id="map.put.influence" numerus="yes"><source></source>
    <translation><numerusform>Put {n} {colour} cube in {place}</numerusform><numerusform>Put {n} {colour} cubes in {place}</numerusform></translation></message>
  <message id="map.put.large" numerus="yes"><source></source>
    <translation><numerusform>Put a {colour} Large Town on {place}</numerusform><numerusform>Put {colour} Large Towns on {place}</numerusform></translation></message>
  <message id="map.put.marriages"><source></source>
    <translation>Put a {colour} marriage on {place}</translation></message>
  <message id="map.put.rebels" numerus="yes"><source></source>
    <translation><numerusform>Put {n} rebel in {place}</numerusform><numerusform>Put {n} rebels in {place}</numerusform></translation></message>
  <message id="map.put.ships" numerus="yes"><source></source>
    <translation><numerusform>Put a {colour} Ship in {place}</numerusform><numerusform>Put {n} {colour} Ships in {place}</numerusform></translation></message>
  <message id="map.put.small" numerus="yes"><source></source>
    <translation><numerusform>Put a {colour} Small Town on {place}</numerusform><numerusform>Put {colour} Small Towns on {place}</numerusform></translation></message>
  <message id="map.put.stand-ins" numerus="yes"><source></source>
    <translation><numerusform>Put 2 {colour} Small Towns on {place}</numerusform><numerusform>Put 2 {colour} Small Towns on each of {place}</numerusform></translation></message>
  <message id="map.put.truces"><source></source>
    <translation>Put a {colour} truce on {place}</translation></message>
  <message id="map.put.unrest" numerus="yes"><source></source>
    <translation><numerusform>Put Unrest on {place}</numerusform><numerusform>Put {n} Unrest on {place}</numerusform></translation></message>
  <message id="map.put.wars"><source></source>
    <translation>Put a {colour} War token on {place}</translation></message>
  <message id="map.step.leaves"><source></source>
    <translation>{place} leaves the HRE</translation></message>
  <message id="map.step.rejoins"><source></source>
    <translation>{place} returns to the HRE</translation></message>
  <message id="map.step.vassals-free"><source></source>
    <translation>No longer vassals: {names}</translation></message>
  <message id="map.take.all-cubes"><source></source>
    <translation>Remove all cubes from {place}</translation></message>
  <message id="map.take.allies"><source></source>
    <translation>Remove the {colour} alliance from {place}</translation></message>
  <message id="map.take.claim"><source></source>
    <translation>Remove {colour} Claim {number} from {place}</translation></message>
  <message id="map.take.cores" numerus="yes"><source></source>
    <translation><numerusform>Remove the {colour} Core token from {place}</numerusform><numerusform>Remove {n} {colour} Core tokens from {place}</numerusform></translation></message>
  <message id="map.take.dynamic-marks"><source></source>
    <translation>Remove the Dynamic NPR’s tokens from {place}</translation></message>
  <message id="map.take.influence" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} {colour} cube from {place}</numerusform><numerusform>Remove {n} {colour} cubes from {place}</numerusform></translation></message>
  <message id="map.take.large" numerus="yes"><source></source>
    <translation><numerusform>Remove the {colour} Large Town from {place}</numerusform><numerusform>Remove the {colour} Large Towns from {place}</numerusform></translation></message>
  <message id="map.take.marriages"><source></source>
    <translation>Remove the {colour} marriage from {place}</translation></message>
  <message id="map.take.rebels" numerus="yes"><source></source>
    <translation><numerusform>Remove {n} rebel from {place}</numerusform><numerusform>Remove {n} rebels from {place}</numerusform></translation></message>
  <message id="map.take.ships" numerus="yes"><source></source>
    <translation><numerusform>Remove a {colour} Ship from {place}</numerusform><numerusform>Remove {n} {colour} Ships from {place}</numerusform></translation></message>
  <message id="map.take.small" numerus="yes"><source></source>
    <translation><numerusform>Remove the {colour} Small Town from {place}</numerusform><numerusform>Remove the {colour} Small Towns from {place}</numerusform></translation></message>
  <message id="map.take.stand-ins" numerus="yes"><source></source>
    <translation><numerusform>Remove 2 {colour} Small Towns from {place}</numerusform><numerusform>Remove 2 {colour} Small Towns from each of {place}</numerusform></translation></message>
  <message id="map.take.truces"><source></source>
    <translation>Remove the {colour} truce from {place}</translation></message>
  <message id="map.take.unrest" numerus="yes"><source></source>
    <translation><numerusform>Remove Unrest from {place}</numerusform><numerusform>Remove {n} Unrest from {place}</numerusform></translation></message>
  <message id="map.take.wars"><source></source>
    <translation>Remove the {colour} War token from {place}</translation></message>
  <message id="map.why.all-owned"><source></source>
    <translation>Player realms now own the whole Area.</translation></message>
  <message id="map.why.core-clears"><source></source>
    <translation>The new Core takes their place.</translation></message>
  <message id="map.why.from-map"><source></source>
    <translation>The map shows it.</translation></message>
  <message id="map.why.realm-gone"><source></source>
    <translation>{realm:The} {realm:has/have} no province left.</translation></message>
  <message id="map.why.your-choice"><source></source>
    <translation>You chose it.</translation></message>
</context>
</TS>
