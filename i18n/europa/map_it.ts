<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="map.ask.influence"><source></source>
    <translation>Quanti cubi {colour:mp} ci sono in {place}?</translation></message>
  <message id="map.ask.merchants"><source></source>
    <translation>Quanti Mercanti {colour:mp} ci sono in {place}?</translation></message>
  <message id="map.ask.person-prestige"><source></source>
    <translation>{person}: quanto Prestigio?</translation></message>
  <message id="map.ask.person-strength"><source></source>
    <translation>{person}: Unità schierate più Manodopera disponibile?</translation></message>
  <message id="map.ask.person-unrest"><source></source>
    <translation>{person}: quanta Agitazione?</translation></message>
  <message id="map.ask.ships"><source></source>
    <translation>Quante Navi {colour:fp} ci sono in {place}?</translation></message>
  <message id="map.ask.units"><source></source>
    <translation>Quante Unità {colour:fp} ci sono in {place}?</translation></message>
  <message id="map.put.allies"><source></source>
    <translation>Metti un’Alleanza {colour:f} su {place}</translation></message>
  <message id="map.put.claim"><source></source>
    <translation>Metti la Rivendicazione {colour:f} {number} in {place}</translation></message>
  <message id="map.put.cores" numerus="yes"><source></source>
    <translation><numerusform>Metti un segnalino Chiave {colour:m} in {place}</numerusform><numerusform>Metti {n} segnalini Chiave {colour:mp} in {place}</numerusform></translation></message>
  <message id="map.put.influence" numerus="yes"><source></source>
    <translation><numerusform>Metti {n} cubo {colour:m} in {place}</numerusform><numerusform>Metti {n} cubi {colour:mp} in {place}</numerusform></translation></message>
  <message id="map.put.large" numerus="yes"><source></source>
    <translation><numerusform>Metti una Città Grande {colour:f} su {place}</numerusform><numerusform>Metti Città Grandi {colour:fp} su {place}</numerusform></translation></message>
  <message id="map.put.marriages"><source></source>
    <translation>Metti un Matrimonio {colour:m} su {place}</translation></message>
  <message id="map.put.rebels" numerus="yes"><source></source>
    <translation><numerusform>Metti {n} Ribelle in {place}</numerusform><numerusform>Metti {n} Ribelli in {place}</numerusform></translation></message>
  <message id="map.put.ships" numerus="yes"><source></source>
    <translation><numerusform>Metti una Nave {colour:f} in {place}</numerusform><numerusform>Metti {n} Navi {colour:fp} in {place}</numerusform></translation></message>
  <message id="map.put.small" numerus="yes"><source></source>
    <translation><numerusform>Metti una Città Piccola {colour:f} su {place}</numerusform><numerusform>Metti Città Piccole {colour:fp} su {place}</numerusform></translation></message>
  <message id="map.put.stand-ins" numerus="yes"><source></source>
    <translation><numerusform>Metti 2 Città Piccole {colour:fp} su {place}</numerusform><numerusform>Metti 2 Città Piccole {colour:fp} su ciascuna tra {place}</numerusform></translation></message>
  <message id="map.put.truces"><source></source>
    <translation>Metti una Tregua {colour:f} su {place}</translation></message>
  <message id="map.put.unrest" numerus="yes"><source></source>
    <translation><numerusform>Metti Agitazione su {place}</numerusform><numerusform>Metti {n} Agitazioni su {place}</numerusform></translation></message>
  <message id="map.put.wars"><source></source>
    <translation>Metti un segnalino Guerra {colour:m} su {place}</translation></message>
  <message id="map.step.leaves"><source></source>
    <translation>{place} esce dal SRI</translation></message>
  <message id="map.step.rejoins"><source></source>
    <translation>{place} rientra nel SRI</translation></message>
  <message id="map.step.vassals-free"><source></source>
    <translation>Non più Vassalli: {names}</translation></message>
  <message id="map.take.all-cubes"><source></source>
    <translation>Togli tutti i cubi da {place}</translation></message>
  <message id="map.take.allies"><source></source>
    <translation>Togli l’Alleanza {colour:f} da {place}</translation></message>
  <message id="map.take.claim"><source></source>
    <translation>Togli la Rivendicazione {colour:f} {number} da {place}</translation></message>
  <message id="map.take.cores" numerus="yes"><source></source>
    <translation><numerusform>Togli il segnalino Chiave {colour:m} da {place}</numerusform><numerusform>Togli {n} segnalini Chiave {colour:mp} da {place}</numerusform></translation></message>
  <message id="map.take.dynamic-marks"><source></source>
    <translation>Togli da {place} i segnalini del RNG Dinamico</translation></message>
  <message id="map.take.influence" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} cubo {colour:m} da {place}</numerusform><numerusform>Togli {n} cubi {colour:mp} da {place}</numerusform></translation></message>
  <message id="map.take.large" numerus="yes"><source></source>
    <translation><numerusform>Togli la Città Grande {colour:f} da {place}</numerusform><numerusform>Togli le Città Grandi {colour:fp} da {place}</numerusform></translation></message>
  <message id="map.take.marriages"><source></source>
    <translation>Togli il Matrimonio {colour:m} da {place}</translation></message>
  <message id="map.take.rebels" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} Ribelle da {place}</numerusform><numerusform>Togli {n} Ribelli da {place}</numerusform></translation></message>
  <message id="map.take.ships" numerus="yes"><source></source>
    <translation><numerusform>Togli una Nave {colour:f} da {place}</numerusform><numerusform>Togli {n} Navi {colour:fp} da {place}</numerusform></translation></message>
  <message id="map.take.small" numerus="yes"><source></source>
    <translation><numerusform>Togli la Città Piccola {colour:f} da {place}</numerusform><numerusform>Togli le Città Piccole {colour:fp} da {place}</numerusform></translation></message>
  <message id="map.take.stand-ins" numerus="yes"><source></source>
    <translation><numerusform>Togli 2 Città Piccole {colour:fp} da {place}</numerusform><numerusform>Togli 2 Città Piccole {colour:fp} da ciascuna tra {place}</numerusform></translation></message>
  <message id="map.take.truces"><source></source>
    <translation>Togli la Tregua {colour:f} da {place}</translation></message>
  <message id="map.take.unrest" numerus="yes"><source></source>
    <translation><numerusform>Togli l’Agitazione da {place}</numerusform><numerusform>Togli {n} Agitazioni da {place}</numerusform></translation></message>
  <message id="map.take.wars"><source></source>
    <translation>Togli il segnalino Guerra {colour:m} da {place}</translation></message>
  <message id="map.why.all-owned"><source></source>
    <translation>Ora l’Area è tutta di Regni Giocanti.</translation></message>
  <message id="map.why.core-clears"><source></source>
    <translation>La nuova Chiave prende il loro posto.</translation></message>
  <message id="map.why.from-map"><source></source>
    <translation>Risulta dalla mappa.</translation></message>
  <message id="map.why.realm-gone"><source></source>
    <translation>{realm:Il} non {realm:ha/hanno} più Province.</translation></message>
  <message id="map.why.your-choice"><source></source>
    <translation>L’hai scelto tu.</translation></message>
</context>
</TS>
