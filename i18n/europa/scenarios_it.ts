<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="scenario.capital-of"><source></source>
    <translation>{place} ({realm})</translation></message>
  <message id="scenario.count-in"><source></source>
    <translation>{count} in {place}</translation></message>
  <message id="scenario.drop"><source></source>
    <translation>Continua senza mappa</translation></message>
  <message id="scenario.drop.ask"><source></source>
    <translation>Smettere di seguire la mappa in questa partita?</translation></message>
  <message id="scenario.drop.done"><source></source>
    <translation>La partita continua senza mappa</translation></message>
  <message id="scenario.drop.hint"><source></source>
    <translation>I bot conservano le plance e ti faranno domande sul tabellone. La mappa torna solo con Annulla.</translation></message>
  <message id="scenario.drop.why"><source></source>
    <translation>D’ora in poi rispondi tu alle domande sul tabellone.</translation></message>
  <message id="scenario.enter"><source></source>
    <translation>Fai entrare un bot</translation></message>
  <message id="scenario.enter.ask"><source></source>
    <translation>Quale Regno entra come bot?</translation></message>
  <message id="scenario.enter.compare"><source></source>
    <translation>La plancia ha i valori del 1444. Clicca quelli che sono cambiati.</translation></message>
  <message id="scenario.enter.done"><source></source>
    <translation>{name:Il} {name:entra/entrano} in partita</translation></message>
  <message id="scenario.enter.hint"><source></source>
    <translation>Quando, lo dice lo scenario. Conserva le Province che ha ora.</translation></message>
  <message id="scenario.enter.set-up"><source></source>
    <translation>{name}: disponi i pezzi come indica lo scenario</translation></message>
  <message id="scenario.number-in"><source></source>
    <translation>n. {number} in {place}</translation></message>
  <message id="scenario.put.allies" numerus="yes"><source></source>
    <translation><numerusform>Metti un’Alleanza {colour:f} su {place}</numerusform><numerusform>Metti Alleanze {colour:fp} su {place}</numerusform></translation></message>
  <message id="scenario.put.cardinals.regular"><source></source>
    <translation>Metti i Cardinali, dallo spazio dopo Roma: {names}</translation></message>
  <message id="scenario.put.cardinals.roma"><source></source>
    <translation>Metti i Cardinali, dallo spazio Roma: {names}</translation></message>
  <message id="scenario.put.claims" numerus="yes"><source></source>
    <translation><numerusform>Metti la Rivendicazione {colour:f} {place}</numerusform><numerusform>Metti le Rivendicazioni {colour:fp} {place}</numerusform></translation></message>
  <message id="scenario.put.cores" numerus="yes"><source></source>
    <translation><numerusform>Metti un segnalino Chiave {colour:m} in {place}</numerusform><numerusform>Metti segnalini Chiave {colour:mp} in {place}</numerusform></translation></message>
  <message id="scenario.put.dynamic" numerus="yes"><source></source>
    <translation><numerusform>Segna {names:il} come RNG Dinamico</numerusform><numerusform>Segna {names:il} come RNG Dinamici</numerusform></translation></message>
  <message id="scenario.put.imperial"><source></source>
    <translation>Metti l’Influenza Imperiale: {place}</translation></message>
  <message id="scenario.put.influence"><source></source>
    <translation>Metti i cubi {colour:mp}: {place}</translation></message>
  <message id="scenario.put.marriages" numerus="yes"><source></source>
    <translation><numerusform>Metti un Matrimonio {colour:m} su {place}</numerusform><numerusform>Metti Matrimoni {colour:mp} su {place}</numerusform></translation></message>
  <message id="scenario.put.merchants" numerus="yes"><source></source>
    <translation><numerusform>Metti un Mercante {colour:m} in {place}</numerusform><numerusform>Metti Mercanti {colour:mp} in {place}</numerusform></translation></message>
  <message id="scenario.put.plus-one"><source></source>
    <translation>Metti un segnalino +1 su {place}</translation></message>
  <message id="scenario.put.ships" numerus="yes"><source></source>
    <translation><numerusform>Metti una Nave {colour:f} in {place}</numerusform><numerusform>Metti una Nave {colour:f} per mare in {place}</numerusform></translation></message>
  <message id="scenario.put.truces" numerus="yes"><source></source>
    <translation><numerusform>Metti una Tregua {colour:f} su {place}</numerusform><numerusform>Metti Tregue {colour:fp} su {place}</numerusform></translation></message>
  <message id="scenario.put.unrest" numerus="yes"><source></source>
    <translation><numerusform>Metti Agitazione su {place}</numerusform><numerusform>Metti Agitazione su {place}</numerusform></translation></message>
  <message id="scenario.realm.great-britain"><source></source>
    <translation>Gran Bretagna|la Gran Bretagna</translation></message>
  <message id="scenario.realm.habsburgs"><source></source>
    <translation>Asburgo|gli Asburgo</translation></message>
  <message id="scenario.realm.ottomans-i"><source></source>
    <translation>Ottomani I|gli Ottomani I</translation></message>
  <message id="scenario.realm.ottomans-ii"><source></source>
    <translation>Ottomani II|gli Ottomani II</translation></message>
  <message id="scenario.realm.protestant-league"><source></source>
    <translation>Lega Protestante|la Lega Protestante</translation></message>
  <message id="scenario.realm.prussia"><source></source>
    <translation>Prussia|la Prussia</translation></message>
  <message id="scenario.realm.russia"><source></source>
    <translation>Russia|la Russia</translation></message>
  <message id="scenario.realm.spain"><source></source>
    <translation>Spagna|la Spagna</translation></message>
  <message id="scenario.realm.spain-i"><source></source>
    <translation>Spagna I|la Spagna I</translation></message>
  <message id="scenario.realm.spain-ii"><source></source>
    <translation>Spagna II|la Spagna II</translation></message>
  <message id="scenario.setup.compare"><source></source>
    <translation>Confronta la mappa sullo schermo con il tavolo</translation></message>
  <message id="scenario.setup.compare.how"><source></source>
    <translation>Clicca sulla mappa per cambiare ciò che è diverso, ora o più tardi.</translation></message>
  <message id="scenario.setup.head"><source></source>
    <translation>Prepara il tabellone</translation></message>
  <message id="scenario.setup.next"><source></source>
    <translation>Ora i pezzi {name:di}</translation></message>
  <message id="scenario.setup.of"><source></source>
    <translation>Preparazione: {name}</translation></message>
  <message id="scenario.setup.people"><source></source>
    <translation>Prepara {names:il} come di consueto</translation></message>
  <message id="scenario.setup.show"><source></source>
    <translation>Mostrali</translation></message>
  <message id="scenario.take.dynamic"><source></source>
    <translation>{name}: togli i segnalini da RNG Dinamico</translation></message>
</context>
</TS>
