<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="diplomacy.bar.allied"><source></source>
    <translation>Ha già un’Alleanza con {realm:il}.</translation></message>
  <message id="diplomacy.bar.at-war"><source></source>
    <translation>{realm:Il} {realm:è/sono} in Guerra.</translation></message>
  <message id="diplomacy.bar.bot-at-war"><source></source>
    <translation>Il Bot è in Guerra.</translation></message>
  <message id="diplomacy.bar.enemy"><source></source>
    <translation>È in Guerra con {realm:il}.</translation></message>
  <message id="diplomacy.bar.faith"><source></source>
    <translation>{realm}: un Matrimonio richiede due Regni cristiani o due musulmani.</translation></message>
  <message id="diplomacy.bar.married"><source></source>
    <translation>Ha già un Matrimonio con {realm:il}.</translation></message>
  <message id="diplomacy.bar.no-alliance-left"><source></source>
    <translation>Ha già in gioco tutte le Alleanze.</translation></message>
  <message id="diplomacy.bar.no-marriage-left"><source></source>
    <translation>Ha già in gioco tutti i Matrimoni.</translation></message>
  <message id="diplomacy.bar.too-rich"><source></source>
    <translation>{realm}: un RNG Dinamico con Entrata Fiscale di 10 o più non ha Alleati.</translation></message>
  <message id="diplomacy.head.influence-in"><source></source>
    <translation>{name:Il} {name:guadagna/guadagnano} Influenza in {place}</translation></message>
  <message id="diplomacy.hint.unknown-name"><source></source>
    <translation>La mappa non sa rispondere. Clicca il Regno.</translation></message>
  <message id="diplomacy.put.imperial" numerus="yes"><source></source>
    <translation><numerusform>Metti {n} cubo Imperiale in {place}</numerusform><numerusform>Metti {n} cubi Imperiali in {place}</numerusform></translation></message>
  <message id="diplomacy.put.not-hre"><source></source>
    <translation>Metti un segnalino «Fuori dal SRI» in {place}</translation></message>
  <message id="diplomacy.q.annexed"><source></source>
    <translation>Quale Regno annette?</translation></message>
  <message id="diplomacy.q.any-rich"><source></source>
    <translation>La tabella ha un nuovo bersaglio con Entrata Fiscale superiore a {power}?</translation></message>
  <message id="diplomacy.q.claim"><source></source>
    <translation>Dove va la Rivendicazione?</translation></message>
  <message id="diplomacy.q.claim-moved"><source></source>
    <translation>Quale Rivendicazione riprende?</translation></message>
  <message id="diplomacy.q.core"><source></source>
    <translation>Dove va il segnalino Chiave?</translation></message>
  <message id="diplomacy.q.countered"><source></source>
    <translation>L’Azione segreta contro {names:il} viene contrastata?</translation></message>
  <message id="diplomacy.q.cubes"><source></source>
    <translation>Dove vanno per primi i cubi?</translation></message>
  <message id="diplomacy.q.diplomacy-10"><source></source>
    <translation>Può allearsi con {target:il}?</translation></message>
  <message id="diplomacy.q.diplomacy-13a"><source></source>
    <translation>Ha già un’Alleanza con {target:il}?</translation></message>
  <message id="diplomacy.q.diplomacy-14"><source></source>
    <translation>C’è posto per l’Influenza nelle Aree {target:di}?</translation></message>
  <message id="diplomacy.q.diplomacy-16"><source></source>
    <translation>Ora può allearsi con {target:il}?</translation></message>
  <message id="diplomacy.q.diplomacy-18"><source></source>
    <translation>Può stringere un Matrimonio Reale con {target:il}?</translation></message>
  <message id="diplomacy.q.diplomacy-24"><source></source>
    <translation>C’è posto per l’Influenza nelle Aree {target:di}?</translation></message>
  <message id="diplomacy.q.diplomacy-25"><source></source>
    <translation>L’Entrata Fiscale {target:di} supera {power}?</translation></message>
  <message id="diplomacy.q.imperial"><source></source>
    <translation>Dove va il cubo Imperiale {number}?</translation></message>
  <message id="diplomacy.q.religion"><source></source>
    <translation>Qual è la religione {realm:di}?</translation></message>
  <message id="diplomacy.q.target"><source></source>
    <translation>A quale Regno si rivolge?</translation></message>
  <message id="diplomacy.step.imperial-stays"><source></source>
    <translation>L’Influenza Imperiale resta dov’è</translation></message>
  <message id="diplomacy.step.no-room" numerus="yes"><source></source>
    <translation><numerusform>{name}: non c’è posto per {n} cubo</numerusform><numerusform>{name}: non c’è posto per {n} cubi</numerusform></translation></message>
  <message id="diplomacy.take.imperial" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} cubo Imperiale da {place}</numerusform><numerusform>Togli {n} cubi Imperiali da {place}</numerusform></translation></message>
  <message id="diplomacy.take.not-hre"><source></source>
    <translation>Togli il segnalino «Fuori dal SRI» da {place}</translation></message>
  <message id="diplomacy.take.plus-one" numerus="yes"><source></source>
    <translation><numerusform>Togli il segnalino +1 da {place}</numerusform><numerusform>Togli i segnalini +1 da {place}</numerusform></translation></message>
  <message id="diplomacy.why.allies-next-door"><source></source>
    <translation>Alleati confinanti: {names}.</translation></message>
  <message id="diplomacy.why.ally-of-passed"><source></source>
    <translation>{realm:Il} {realm:ha/hanno} un’Alleanza con {other:il}, che {other:ha/hanno} passato.</translation></message>
  <message id="diplomacy.why.ally-of-truce"><source></source>
    <translation>{realm:Il} {realm:ha/hanno} un’Alleanza con {other:il}, in Tregua con il Bot.</translation></message>
  <message id="diplomacy.why.barred"><source></source>
    <translation>{realm}: {verdict}.</translation></message>
  <message id="diplomacy.why.below-tax"><source></source>
    <translation>{realm}: {count} Influenza, contro {tax} di Entrata Fiscale.</translation></message>
  <message id="diplomacy.why.claim-moved"><source></source>
    <translation>Prima una lontana non Coloniale, poi quella nell’Area più povera.</translation></message>
  <message id="diplomacy.why.core-site"><source></source>
    <translation>Possiede tutta l’Area {place}: Entrata Fiscale {tax}.</translation></message>
  <message id="diplomacy.why.countered"><source></source>
    <translation>L’Azione segreta è stata contrastata.</translation></message>
  <message id="diplomacy.why.electors"><source></source>
    <translation>Aree Elettore: {place}.</translation></message>
  <message id="diplomacy.why.first-with-room"><source></source>
    <translation>{place} è la prima Area con posto.</translation></message>
  <message id="diplomacy.why.free-to-ally"><source></source>
    <translation>{realm}: {count} Influenza, in Pace, nessun Alleato.</translation></message>
  <message id="diplomacy.why.free-to-marry"><source></source>
    <translation>{realm}: ancora nessun Matrimonio, e le religioni lo consentono.</translation></message>
  <message id="diplomacy.why.full"><source></source>
    <translation>Non c’è posto in {place}.</translation></message>
  <message id="diplomacy.why.elector-room"><source></source>
    <translation>{place} è un’Area Elettore con posto.</translation></message>
  <message id="diplomacy.why.imperial-room"><source></source>
    <translation>{place} è un’Area del SRI con posto.</translation></message>
  <message id="diplomacy.why.influence"><source></source>
    <translation>{realm}: il Bot vi ha {count} Influenza.</translation></message>
  <message id="diplomacy.why.itself"><source></source>
    <translation>Un Bot non prende di mira le proprie Province.</translation></message>
  <message id="diplomacy.why.leaves"><source></source>
    <translation>Ora l’Area {place} è tutta di Regni esterni al SRI.</translation></message>
  <message id="diplomacy.why.majority" numerus="yes"><source></source>
    <translation><numerusform>Con {n} cubo ha la maggioranza in {place}.</numerusform><numerusform>Con {n} cubi ha la maggioranza in {place}.</numerusform></translation></message>
  <message id="diplomacy.why.married-first"><source></source>
    <translation>Grazie al Matrimonio viene prima {names:di}.</translation></message>
  <message id="diplomacy.why.may-counter"><source></source>
    <translation>Un giocatore può contrastarla: in tal caso cambia quella risposta nel percorso.</translation></message>
  <message id="diplomacy.why.no-quest"><source></source>
    <translation>È un Territorio Vacante, e il Bot non ha Quest for the New World.</translation></message>
  <message id="diplomacy.why.no-rivals"><source></source>
    <translation>Le Aree sono piene, e nessun Avversario vi ha cubi.</translation></message>
  <message id="diplomacy.why.no-token-left"><source></source>
    <translation>Ha già in gioco tutti i segnalini di quel tipo.</translation></message>
  <message id="diplomacy.why.one-ally"><source></source>
    <translation>Un RNG ha un solo Alleato.</translation></message>
  <message id="diplomacy.why.open-to-attack"><source></source>
    <translation>Nulla vieta una Guerra contro {realm:il}.</translation></message>
  <message id="diplomacy.why.papal-states"><source></source>
    <translation>Lo Stato Pontificio non si può annettere così.</translation></message>
  <message id="diplomacy.why.person"><source></source>
    <translation>{realm}: un Avversario.</translation></message>
  <message id="diplomacy.why.price"><source></source>
    <translation>{realm}: {count} Influenza, contro {tax} di Entrata Fiscale più {rivals} degli Avversari.</translation></message>
  <message id="diplomacy.why.rejoins"><source></source>
    <translation>L’Area {place} è tornata ai Membri del SRI.</translation></message>
  <message id="diplomacy.why.richest-first"><source></source>
    <translation>Per Entrata Fiscale, o in ordine alfabetico, viene prima {names:di}.</translation></message>
  <message id="diplomacy.why.rival-ally"><source></source>
    <translation>{realm}: {count} Influenza, contro {theirs} dell’Alleato attuale, {other:il}.</translation></message>
  <message id="diplomacy.why.room"><source></source>
    <translation>C’è posto in {place}.</translation></message>
  <message id="diplomacy.why.spouses-next-door"><source></source>
    <translation>Confinanti con Alleanza e Matrimonio: {names}.</translation></message>
  <message id="diplomacy.why.spread"><source></source>
    <translation>Aggiunge Influenza nelle Aree che non ne hanno ricevuta in questo turno.</translation></message>
  <message id="diplomacy.why.standing"><source></source>
    <translation>{realm}: {count} Influenza, Entrata Fiscale {tax}.</translation></message>
  <message id="diplomacy.why.strength"><source></source>
    <translation>{realm}: forza {strength}, nessun Alleato.</translation></message>
  <message id="diplomacy.why.strength-allies"><source></source>
    <translation>{realm}: forza {strength}, Alleanza con {allies:il}.</translation></message>
  <message id="diplomacy.why.subject-of-barred"><source></source>
    <translation>{realm:Il} {realm:fa/fanno} parte del SRI, e il Bot non può attaccarne l’Imperatore, {other:il}.</translation></message>
  <message id="diplomacy.why.tax"><source></source>
    <translation>{realm}: Entrata Fiscale {tax}.</translation></message>
  <message id="diplomacy.why.vacant" numerus="yes"><source></source>
    <translation><numerusform>Resta {n} Territorio Vacante.</numerusform><numerusform>Restano {n} Territori Vacanti.</numerusform></translation></message>
  <message id="diplomacy.why.vassal-of"><source></source>
    <translation>{realm:Il} {realm:ha/hanno} per Padrone {other:il}.</translation></message>
</context>
</TS>
