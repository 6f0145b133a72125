<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="war.ask.holds-capital"><source></source>
    <translation>Occupa la Capitale {enemy:di}?</translation></message>
  <message id="war.ask.strength-before-war"><source></source>
    <translation>{enemy}: qual era la forza prima della Guerra?</translation></message>
  <message id="war.do.defend-13"><source></source>
    <translation>Metti l’Esercito {colour:m} in un’Area con Città {colour:fp} e senza invasori</translation></message>
  <message id="war.do.defend-15"><source></source>
    <translation>Porta l’Esercito {colour:m} contro gli invasori</translation></message>
  <message id="war.do.defend-19"><source></source>
    <translation>Porta l’Esercito {colour:m} contro la forza d’invasione più piccola</translation></message>
  <message id="war.do.defend-22"><source></source>
    <translation>Metti l’Esercito {colour:m} in un’Area con Città nemiche, senza Battaglia</translation></message>
  <message id="war.do.military-21"><source></source>
    <translation>Metti l’Esercito {colour:m} nella sua Area più vicina a un Nemico</translation></message>
  <message id="war.do.military-24"><source></source>
    <translation>Muovi l’Esercito {colour:m} fino a 2 spazi, contro il Nemico</translation></message>
  <message id="war.do.military-27"><source></source>
    <translation>Fai avanzare l’Esercito {colour:m} fino a {spaces} spazi verso il Nemico</translation></message>
  <message id="war.do.peace-27"><source></source>
    <translation>{name:Il} e {enemy:il} restano in Guerra</translation></message>
  <message id="war.do.peace-3"><source></source>
    <translation>Lascia solo le Città {colour:fp} sulle Province {enemy:di}</translation></message>
  <message id="war.figure.strength"><source></source>
    <translation>{what}: forza prima della Guerra</translation></message>
  <message id="war.head.advances"><source></source>
    <translation>{name:Il} {name:avanza/avanzano} verso il Nemico</translation></message>
  <message id="war.head.guards"><source></source>
    <translation>{name:Il} {name:presidia le sue/presidiano le loro} Città</translation></message>
  <message id="war.head.invades"><source></source>
    <translation>{name:Il} {name:entra/entrano} in terra nemica</translation></message>
  <message id="war.head.marches"><source></source>
    <translation>{name:Il} {name:marcia/marciano} contro il Nemico</translation></message>
  <message id="war.head.meets-invaders"><source></source>
    <translation>{name:Il} {name:attacca/attaccano} gli invasori</translation></message>
  <message id="war.head.rebels-besiege"><source></source>
    <translation>I Ribelli assediano {name:il}</translation></message>
  <message id="war.head.takes-the-field"><source></source>
    <translation>{name:Il} {name:scende/scendono} in campo</translation></message>
  <message id="war.hint.and-last-time"><source></source>
    <translation>{hint} L’ultima volta: {answer}.</translation></message>
  <message id="war.hint.holds-capital"><source></source>
    <translation>Se sì, annette: occupa {tax} di Entrata Fiscale, contro una forza di {strength}.</translation></message>
  <message id="war.hint.last-time"><source></source>
    <translation>L’ultima volta: {answer}.</translation></message>
  <message id="war.step.accepts"><source></source>
    <translation>{name:Il} {name:accetta/accettano} la Pace con {enemy:il}</translation></message>
  <message id="war.step.alliance-to-truce"><source></source>
    <translation>Sostituisci con una Tregua l’Alleanza {colour:f} con {ally:il}</translation></message>
  <message id="war.step.allies-rest"><source></source>
    <translation>Rigira le Alleanze {colour:fp} che sono sul lato Attivo</translation></message>
  <message id="war.step.ally-active"><source></source>
    <translation>Gira sul lato Attivo l’Alleanza {colour:f} con {ally:il}</translation></message>
  <message id="war.step.annexes"><source></source>
    <translation>{name:Il} {name:annette/annettono} {enemy:il}</translation></message>
  <message id="war.step.army-to-battle"><source></source>
    <translation>Metti l’Esercito {colour:m} dove si combatte</translation></message>
  <message id="war.step.army-to-invasion"><source></source>
    <translation>Metti l’Esercito {colour:m} nell’Area invasa</translation></message>
  <message id="war.step.bridge"><source></source>
    <translation>Aggiungi una Nave {colour:f} al Ponte Navale</translation></message>
  <message id="war.step.claims"><source></source>
    <translation>{name:Il} {name:avanza/avanzano} una Rivendicazione {enemy:su}</translation></message>
  <message id="war.step.declare"><source></source>
    <translation>{name:Il} {name:dichiara/dichiarano} Guerra {enemy:a}</translation></message>
  <message id="war.step.declines"><source></source>
    <translation>{name:Il} {name:rifiuta/rifiutano} la Pace con {enemy:il}</translation></message>
  <message id="war.step.emperor-joins"><source></source>
    <translation>Metti un segnalino Guerra {colour:m} sulla Capitale dell’Imperatore</translation></message>
  <message id="war.step.end-truce"><source></source>
    <translation>Togli la Tregua tra {name:il} e {ally:il}</translation></message>
  <message id="war.step.end-truces"><source></source>
    <translation>Togli le Tregue {name:di}</translation></message>
  <message id="war.step.enforced"><source></source>
    <translation>{enemy:Il} {enemy:impone/impongono} la Pace {name:a}</translation></message>
  <message id="war.step.extends-bridge"><source></source>
    <translation>{name:Il} {name:allunga/allungano} un Ponte Navale</translation></message>
  <message id="war.step.invaded"><source></source>
    <translation>Un RNG invade {name:il}</translation></message>
  <message id="war.step.invaders-stay" numerus="yes"><source></source>
    <translation><numerusform>Metti {n} Ribelle nell’Area invasa</numerusform><numerusform>Metti {n} Ribelli nell’Area invasa</numerusform></translation></message>
  <message id="war.step.joins"><source></source>
    <translation>{name:Il} {name:entra/entrano} in Guerra contro {enemy:il}</translation></message>
  <message id="war.step.land-battle"><source></source>
    <translation>{ours:Il} {ours:affronta/affrontano} {foe:il}</translation></message>
  <message id="war.step.lose-rebels" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} Ribelle da quell’Area</numerusform><numerusform>Togli {n} Ribelli da quell’Area</numerusform></translation></message>
  <message id="war.step.lose-ships" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} Nave {colour:f}</numerusform><numerusform>Togli {n} Navi {colour:fp}</numerusform></translation></message>
  <message id="war.step.lose-ships.npr" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} Nave {side:di}</numerusform><numerusform>Togli {n} Navi {side:di}</numerusform></translation></message>
  <message id="war.step.lose-ships.on-screen" numerus="yes"><source></source>
    <translation><numerusform>{n} Nave {side:di} lascia la Battaglia</numerusform><numerusform>{n} Navi {side:di} lasciano la Battaglia</numerusform></translation></message>
  <message id="war.step.lose-units" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} Unità {colour:f}</numerusform><numerusform>Togli {n} Unità {colour:fp}</numerusform></translation></message>
  <message id="war.step.lose-units.npr" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} Unità {side:di}</numerusform><numerusform>Togli {n} Unità {side:di}</numerusform></translation></message>
  <message id="war.step.lose-units.on-screen" numerus="yes"><source></source>
    <translation><numerusform>{n} Unità {side:di} lascia la Battaglia</numerusform><numerusform>{n} Unità {side:di} lasciano la Battaglia</numerusform></translation></message>
  <message id="war.step.naval-battle"><source></source>
    <translation>{ours:Il} {ours:affronta/affrontano} {foe:il} in mare</translation></message>
  <message id="war.step.no-invaders"><source></source>
    <translation>{name:Il} non {name:ha/hanno} invasori da affrontare</translation></message>
  <message id="war.step.nothing-besieged"><source></source>
    <translation>{name:Il} non {name:trova/trovano} nulla da assediare</translation></message>
  <message id="war.step.npr-declares"><source></source>
    <translation>Un RNG dichiara Guerra {name:a}</translation></message>
  <message id="war.step.npr-joins"><source></source>
    <translation>Metti un segnalino Guerra {colour:m} sul RNG che interviene</translation></message>
  <message id="war.step.occupied-tokens-go" numerus="yes"><source></source>
    <translation><numerusform>Togli il segnalino Occupazione sotto la nuova Città {colour:f}</numerusform><numerusform>Togli i segnalini Occupazione dalle {n} nuove Province {colour:fp}</numerusform></translation></message>
  <message id="war.step.peace"><source></source>
    <translation>{name:Il} e {enemy:il} fanno la Pace</translation></message>
  <message id="war.step.person-may-claim"><source></source>
    <translation>{enemy:Il} {enemy:può/possono} mettere Rivendicazioni dove {enemy:ha/hanno} perso Città</translation></message>
  <message id="war.step.person-retakes" numerus="yes"><source></source>
    <translation><numerusform>{enemy:Il} {enemy:riprende/riprendono} una Provincia {name:a}</numerusform><numerusform>{enemy:Il} {enemy:riprende/riprendono} {n} Province {name:a}</numerusform></translation></message>
  <message id="war.step.person-takes" numerus="yes"><source></source>
    <translation><numerusform>{enemy:Il} {enemy:toglie/tolgono} una Città {name:a}</numerusform><numerusform>{enemy:Il} {enemy:toglie/tolgono} {n} Città {name:a}</numerusform></translation></message>
  <message id="war.step.rebel-towns-go"><source></source>
    <translation>Togli le Città Ribelli da quelle {colour:fp}: {provinces}</translation></message>
  <message id="war.step.rebellion"><source></source>
    <translation>Scoppia una Ribellione contro {name:il}</translation></message>
  <message id="war.step.rebels-act" numerus="yes"><source></source>
    <translation><numerusform>Metti una Città Ribelle sulla Città {colour:f} assediata</numerusform><numerusform>Metti Città Ribelli sulle {n} Città {colour:fp} assediate</numerusform></translation></message>
  <message id="war.step.rebels-at-army" numerus="yes"><source></source>
    <translation><numerusform>Metti {n} Ribelle nell’Area dell’Esercito {colour:m}</numerusform><numerusform>Metti {n} Ribelli nell’Area dell’Esercito {colour:m}</numerusform></translation></message>
  <message id="war.step.refuses"><source></source>
    <translation>{name:Il} {name:rifiuta/rifiutano} la Chiamata alle Armi</translation></message>
  <message id="war.step.remove-rebels" numerus="yes"><source></source>
    <translation><numerusform>Togli {n} Ribelle dal Regno {colour:m}</numerusform><numerusform>Togli {n} Ribelli dal Regno {colour:m}</numerusform></translation></message>
  <message id="war.step.retakes" numerus="yes"><source></source>
    <translation><numerusform>{name:Il} {name:riconquista/riconquistano} una Città</numerusform><numerusform>{name:Il} {name:riconquista/riconquistano} {n} Città</numerusform></translation></message>
  <message id="war.step.ship-captured" numerus="yes"><source></source>
    <translation><numerusform>Consegna a chi vince la Nave {colour:f} in quel mare</numerusform><numerusform>Consegna a chi vince {n} Navi {colour:fp}</numerusform></translation></message>
  <message id="war.step.ship-sunk" numerus="yes"><source></source>
    <translation><numerusform>Togli la Nave {colour:f} da quel mare</numerusform><numerusform>Togli {n} Navi {colour:fp}, una da ogni mare perso</numerusform></translation></message>
  <message id="war.step.surrenders"><source></source>
    <translation>{enemy:Il} {enemy:si arrende/si arrendono} {name:a}</translation></message>
  <message id="war.step.takes" numerus="yes"><source></source>
    <translation><numerusform>{name:Il} {name:toglie/tolgono} una Provincia {enemy:a}</numerusform><numerusform>{name:Il} {name:toglie/tolgono} {n} Province {enemy:a}</numerusform></translation></message>
  <message id="war.step.towns-freed.npr"><source></source>
    <translation>Libera le Città {colour:fp} Occupate {enemy:da}: {provinces}</translation></message>
  <message id="war.step.towns-freed.person"><source></source>
    <translation>Togli le Città {theirs:fp} da quelle {colour:fp}: {provinces}</translation></message>
  <message id="war.step.truce"><source></source>
    <translation>Gira su Tregua il segnalino Guerra tra {name:il} e {enemy:il}</translation></message>
  <message id="war.step.victory"><source></source>
    <translation>{names:Il} {names:sconfigge/sconfiggono} {foe:il}</translation></message>
  <message id="war.step.victory-at-sea"><source></source>
    <translation>{names:Il} {names:sconfigge/sconfiggono} {foe:il} in mare</translation></message>
  <message id="war.step.war-ends"><source></source>
    <translation>Togli il segnalino Guerra tra {name:il} e {enemy:il}</translation></message>
  <message id="war.step.war-token"><source></source>
    <translation>Metti un segnalino Guerra {colour:m} sulla Capitale {enemy:di}</translation></message>
  <message id="war.step.war-token.npr"><source></source>
    <translation>Metti un segnalino Guerra {colour:m} sulla Capitale di quel RNG</translation></message>
  <message id="war.step.white-peace"><source></source>
    <translation>Pace Bianca tra {name:il} e {enemy:il}</translation></message>
  <message id="war.step.wounds" numerus="yes"><source></source>
    <translation><numerusform>Assegna {n} ferita al Generale {colour:m}</numerusform><numerusform>Assegna {n} ferite al Generale {colour:m}</numerusform></translation></message>
  <message id="war.where.ally"><source></source>
    <translation>Dalle Aree {ally:di}.</translation></message>
  <message id="war.where.capital"><source></source>
    <translation>La Capitale.</translation></message>
  <message id="war.where.ceded"><source></source>
    <translation>Quelle Occupate {enemy:da}.</translation></message>
  <message id="war.where.defend-13"><source></source>
    <translation>Dove ha più Entrata Fiscale Occupata, poi l’Area della Capitale.</translation></message>
  <message id="war.where.defend-15"><source></source>
    <translation>La forza più grande entro la CEM, prima quella di un RG, a qualsiasi distanza.</translation></message>
  <message id="war.where.defend-17a"><source></source>
    <translation>Verso gli invasori, prima quelli di un RG.</translation></message>
  <message id="war.where.defend-19"><source></source>
    <translation>Prima quella di un RG, a qualsiasi distanza.</translation></message>
  <message id="war.where.defend-22"><source></source>
    <translation>Quella con più Entrata Fiscale nemica.</translation></message>
  <message id="war.where.dissent"><source></source>
    <translation>Nella sua Area più povera con Dissenso Religioso.</translation></message>
  <message id="war.where.freed"><source></source>
    <translation>Quelle liberate dai Ribelli.</translation></message>
  <message id="war.where.fulfilled"><source></source>
    <translation>Dove c’era la {claim}.</translation></message>
  <message id="war.where.march"><source></source>
    <translation>Evita le Aree Neutrali che rivendica.</translation></message>
  <message id="war.where.military-24"><source></source>
    <translation>Verso la forza più grande che non supera la sua, poi un’Area che rivendica.</translation></message>
  <message id="war.where.military-26"><source></source>
    <translation>Dove apre la strada verso un Nemico.</translation></message>
  <message id="war.where.rebel-towns-go"><source></source>
    <translation>Togli anche l’Agitazione che coprono.</translation></message>
  <message id="war.where.rebels-stranded"><source></source>
    <translation>Quelli che non possono né assediare né muoversi.</translation></message>
  <message id="war.where.returned"><source></source>
    <translation>Dalle Province {enemy:di}.</translation></message>
  <message id="war.where.target"><source></source>
    <translation>Dalle Aree del bersaglio.</translation></message>
  <message id="war.why.hits" numerus="yes"><source></source>
    <translation><numerusform>Il Bot mette a segno {n} colpo.</numerusform><numerusform>Il Bot mette a segno {n} colpi.</numerusform></translation></message>
  <message id="war.why.march"><source></source>
    <translation>Si ferma in un’Area Ostile e ignora le montagne.</translation></message>
  <message id="war.why.npr-stays"><source></source>
    <translation>Le Unità di un RNG che vincono restano sulla mappa.</translation></message>
  <message id="war.why.peace-made"><source></source>
    <translation>Ciò che è ancora Occupato cambia proprietario.</translation></message>
  <message id="war.why.phase-3g"><source></source>
    <translation>Passo G: al massimo 1 per il Dissenso Religioso.</translation></message>
  <message id="war.why.strength-given"><source></source>
    <translation>L’hai già indicata in questa Guerra.</translation></message>
  <message id="war.why.unchanged"><source></source>
    <translation>Lo hai già detto, e da allora non è cambiato.</translation></message>
  <message id="war.why.whole-strength"><source></source>
    <translation>Occupa un’Entrata Fiscale pari a tutta la forza di quel RNG.</translation></message>
</context>
</TS>
