<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="diplomacy.hint.unknown-name"><source></source>
    <translation>La mappa non sa rispondere. Fai clic sul Regno.</translation></message>
  <message id="diplomacy.q.claim"><source></source>
    <translation>Dove va la Rivendicazione?</translation></message>
  <message id="diplomacy.q.claim-moved"><source></source>
    <translation>Quale Rivendicazione riprende?</translation></message>
  <message id="diplomacy.q.core"><source></source>
    <translation>Dove va il segnalino Chiave?</translation></message>
  <message id="diplomacy.why.ally-of-passed"><source></source>
    <translation>{realm:Il} {realm:ha/hanno} un’Alleanza con {other:il}, che {other:ha/hanno} passato.</translation></message>
  <message id="diplomacy.why.ally-of-truce"><source></source>
    <translation>{realm:Il} {realm:ha/hanno} un’Alleanza con {other:il}, in Tregua con il Bot.</translation></message>
  <message id="diplomacy.why.barred"><source></source>
    <translation>{realm}: {verdict}.</translation></message>
  <message id="diplomacy.why.claim-moved"><source></source>
    <translation>Prima una lontana non Coloniale, poi quella nell’Area più povera.</translation></message>
  <message id="diplomacy.why.core-site"><source></source>
    <translation>Possiede tutta l’Area {place}: Entrata Fiscale {tax}.</translation></message>
  <message id="diplomacy.why.influence"><source></source>
    <translation>{realm}: il Bot vi ha {count} Influenza.</translation></message>
  <message id="diplomacy.why.no-quest"><source></source>
    <translation>È un Territorio Vacante, e il Bot non ha Quest for the New World.</translation></message>
  <message id="diplomacy.why.no-token-left"><source></source>
    <translation>Ha già in gioco tutti i segnalini di quel tipo.</translation></message>
  <message id="diplomacy.why.one-ally"><source></source>
    <translation>Un RNG ha un solo Alleato.</translation></message>
  <message id="diplomacy.why.open-to-attack"><source></source>
    <translation>Nulla vieta una Guerra contro {realm:il}.</translation></message>
  <message id="diplomacy.why.strength"><source></source>
    <translation>{realm}: forza {strength}, nessun Alleato.</translation></message>
  <message id="diplomacy.why.strength-allies"><source></source>
    <translation>{realm}: forza {strength}, Alleanza con {allies:il}.</translation></message>
  <message id="diplomacy.why.subject-of-barred"><source></source>
    <translation>{realm:Il} {realm:fa/fanno} parte del SRI, e il Bot non può attaccarne l’Imperatore, {other:il}.</translation></message>
  <message id="diplomacy.why.tax"><source></source>
    <translation>{realm}: Entrata Fiscale {tax}.</translation></message>
  <message id="diplomacy.why.vassal-of"><source></source>
    <translation>{realm:Il} {realm:ha/hanno} per Padrone {other:il}.</translation></message>
</context>
</TS>
