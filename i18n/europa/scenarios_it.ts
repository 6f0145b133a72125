<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="scenario.ages.about"><source></source>
    <translation>La partita più lunga dello scenario finisce con l’Era {age}.</translation></message>
  <message id="scenario.at.allies" numerus="yes"><source></source>
    <translation><numerusform>Alleanza: {at}.</numerusform><numerusform>Alleanze: {at}.</numerusform></translation></message>
  <message id="scenario.at.cardinals" numerus="yes"><source></source>
    <translation><numerusform>Dallo spazio dopo Roma: {at}.</numerusform><numerusform>Dallo spazio dopo Roma: {at}.</numerusform></translation></message>
  <message id="scenario.at.cardinals-roma" numerus="yes"><source></source>
    <translation><numerusform>Dallo spazio Roma: {at}.</numerusform><numerusform>Dallo spazio Roma: {at}.</numerusform></translation></message>
  <message id="scenario.at.claims" numerus="yes"><source></source>
    <translation><numerusform>Rivendicazione: {at}.</numerusform><numerusform>Rivendicazioni: {at}.</numerusform></translation></message>
  <message id="scenario.at.cores" numerus="yes"><source></source>
    <translation><numerusform>Chiave: {at}.</numerusform><numerusform>Chiavi: {at}.</numerusform></translation></message>
  <message id="scenario.at.dynamic" numerus="yes"><source></source>
    <translation><numerusform>RNG Dinamico: {at}.</numerusform><numerusform>RNG Dinamici: {at}.</numerusform></translation></message>
  <message id="scenario.at.imperial" numerus="yes"><source></source>
    <translation><numerusform>Influenza Imperiale: {at}.</numerusform><numerusform>Influenza Imperiale: {at}.</numerusform></translation></message>
  <message id="scenario.at.influence"><source></source>
    <translation>{at}.</translation></message>
  <message id="scenario.at.large" numerus="yes"><source></source>
    <translation><numerusform>Grande: {at}.</numerusform><numerusform>Grandi: {at}.</numerusform></translation></message>
  <message id="scenario.at.marriages" numerus="yes"><source></source>
    <translation><numerusform>Matrimonio: {at}.</numerusform><numerusform>Matrimoni: {at}.</numerusform></translation></message>
  <message id="scenario.at.merchants" numerus="yes"><source></source>
    <translation><numerusform>Mercante: {at}.</numerusform><numerusform>Mercanti: {at}.</numerusform></translation></message>
  <message id="scenario.at.plus-one" numerus="yes"><source></source>
    <translation><numerusform>Segnalino +1: {at}.</numerusform><numerusform>Segnalini +1: {at}.</numerusform></translation></message>
  <message id="scenario.at.ships" numerus="yes"><source></source>
    <translation><numerusform>Una Nave: {at}.</numerusform><numerusform>Una Nave per mare: {at}.</numerusform></translation></message>
  <message id="scenario.at.small" numerus="yes"><source></source>
    <translation><numerusform>Piccola: {at}.</numerusform><numerusform>Piccole: {at}.</numerusform></translation></message>
  <message id="scenario.at.stand-ins" numerus="yes"><source></source>
    <translation><numerusform>Due Piccole: {at}.</numerusform><numerusform>Due Piccole ciascuna: {at}.</numerusform></translation></message>
  <message id="scenario.at.truces" numerus="yes"><source></source>
    <translation><numerusform>Tregua: {at}.</numerusform><numerusform>Tregue: {at}.</numerusform></translation></message>
  <message id="scenario.at.unrest" numerus="yes"><source></source>
    <translation><numerusform>Agitazione: {at}.</numerusform><numerusform>Agitazione: {at}.</numerusform></translation></message>
  <message id="scenario.bots"><source></source>
    <translation>Bot</translation></message>
  <message id="scenario.bots.cards"><source></source>
    <translation>Carte rimosse e Tabella Bersaglio</translation></message>
  <message id="scenario.bots.cards.about"><source></source>
    <translation>Plancia chiede le carte quando servono e poi le ricorda.</translation></message>
  <message id="scenario.bots.level"><source></source>
    <translation>Difficoltà</translation></message>
  <message id="scenario.bots.level.about"><source></source>
    <translation>Vale per tutti. In partita puoi cambiarla a ciascuno.</translation></message>
  <message id="scenario.capital-of"><source></source>
    <translation>{place} ({realm})</translation></message>
  <message id="scenario.chart.advice"><source></source>
    <translation>Apri Bot e clicca quel Regno, poi modifica la Tabella Bersaglio o scegli quella stampata.</translation></message>
  <message id="scenario.choose-realm"><source></source>
    <translation>Clicca il tuo Regno, poi quelli di chi gioca con te</translation></message>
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
  <message id="scenario.empire"><source></source>
    <translation>Sacro Romano Impero</translation></message>
  <message id="scenario.empire.about"><source></source>
    <translation>I dati di Plancia non dicono se questo scenario lo usa. Con Sì l’Imperatore è un RNG, con Autorità {authority}.</translation></message>
  <message id="scenario.empire.off"><source></source>
    <translation>Non in gioco</translation></message>
  <message id="scenario.empire.switch"><source></source>
    <translation>Gioca con l’Impero</translation></message>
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
  <message id="scenario.error.no-start"><source></source>
    <translation>{name}: manca l’inizio sulla mappa. Scegli un altro Regno, o Senza mappa.</translation></message>
  <message id="scenario.lacks"><source></source>
    <translation>Plancia non conosce le regole speciali né le condizioni di vittoria: tieni a portata di mano il libretto. L’inizio viene da dati amatoriali e si può cambiare sulla mappa.</translation></message>
  <message id="scenario.lacks.1618"><source></source>
    <translation>Plancia non ha la mappa del 1618: compila le plance e ti fa domande sul tabellone. Per le regole speciali e le condizioni di vittoria tieni a portata di mano il libretto.</translation></message>
  <message id="scenario.mode"><source></source>
    <translation>Tipo di partita</translation></message>
  <message id="scenario.mode.mats"><source></source>
    <translation>Senza mappa</translation></message>
  <message id="scenario.mode.own"><source></source>
    <translation>A scelta</translation></message>
  <message id="scenario.mode.scenarios"><source></source>
    <translation>Scenari</translation></message>
  <message id="scenario.name.s1_00"><source></source>
    <translation>Scenario introduttivo</translation></message>
  <message id="scenario.name.s1_01"><source></source>
    <translation>Scoperte e Riforma</translation></message>
  <message id="scenario.name.s1_02"><source></source>
    <translation>Valzer imperiale</translation></message>
  <message id="scenario.name.s1_03"><source></source>
    <translation>La rotta per le Indie</translation></message>
  <message id="scenario.name.s1_04"><source></source>
    <translation>Le guerre di religione</translation></message>
  <message id="scenario.name.s1_05"><source></source>
    <translation>La peste borbonica</translation></message>
  <message id="scenario.name.s1_06"><source></source>
    <translation>Il margravio ambizioso</translation></message>
  <message id="scenario.name.s2_01"><source></source>
    <translation>La grande campagna</translation></message>
  <message id="scenario.name.s2_02"><source></source>
    <translation>Il nemico alle porte</translation></message>
  <message id="scenario.name.s2_03"><source></source>
    <translation>Dominio del Mediterraneo</translation></message>
  <message id="scenario.name.s2_04"><source></source>
    <translation>L’ascesa di Napoleone</translation></message>
  <message id="scenario.name.s2_05"><source></source>
    <translation>Qui sto, ancora una volta</translation></message>
  <message id="scenario.name.s2_06"><source></source>
    <translation>L’ascesa della fenice viola</translation></message>
  <message id="scenario.name.s2_07"><source></source>
    <translation>Gloria a Ulma</translation></message>
  <message id="scenario.number-in"><source></source>
    <translation>n. {number} in {place}</translation></message>
  <message id="scenario.outline"><source></source>
    <translation>{when} · {count} Regni</translation></message>
  <message id="scenario.outline.1618"><source></source>
    <translation>{when} · senza mappa</translation></message>
  <message id="scenario.outline.ages" numerus="yes"><source></source>
    <translation><numerusform>Era {ages}</numerusform><numerusform>Ere {ages}</numerusform></translation></message>
  <message id="scenario.outline.solo"><source></source>
    <translation>{when} · in solitario</translation></message>
  <message id="scenario.picture"><source></source>
    <translation>L’inizio di «{name}»</translation></message>
  <message id="scenario.put.cardinals"><source></source>
    <translation>Metti i Cardinali nella Curia</translation></message>
  <message id="scenario.put.cubes"><source></source>
    <translation>Metti i cubi {colour:mp}</translation></message>
  <message id="scenario.put.merchant"><source></source>
    <translation>Metti il Mercante {colour:m}</translation></message>
  <message id="scenario.put.shared"><source></source>
    <translation>Metti i pezzi neutrali</translation></message>
  <message id="scenario.put.ships"><source></source>
    <translation>Metti Navi e Mercante {colour:mp}</translation></message>
  <message id="scenario.put.tokens"><source></source>
    <translation>Metti i segnalini {colour:mp}</translation></message>
  <message id="scenario.put.towns"><source></source>
    <translation>Metti le Città {colour:fp}</translation></message>
  <message id="scenario.ready" numerus="yes"><source></source>
    <translation><numerusform>Giochi con {names:il}</numerusform><numerusform>Persone: {names}</numerusform></translation></message>
  <message id="scenario.ready.bots"><source></source>
    <translation>I bot giocano da soli</translation></message>
  <message id="scenario.ready.east"><source></source>
    <translation>Primo Giocatore: {name}. Con il tabellone dell’Europa orientale.</translation></message>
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
  <message id="scenario.seat.later"><source></source>
    <translation>Entra dopo</translation></message>
  <message id="scenario.seat.meant-for-person"><source></source>
    <translation>Bot (non previsto)</translation></message>
  <message id="scenario.setup.board"><source></source>
    <translation>Prepara il tabellone</translation></message>
  <message id="scenario.setup.compare"><source></source>
    <translation>Confronta la mappa sullo schermo con il tavolo</translation></message>
  <message id="scenario.setup.compare.how"><source></source>
    <translation>Clicca sulla mappa per cambiare ciò che è diverso, ora o più tardi.</translation></message>
  <message id="scenario.setup.filled.bot.why"><source></source>
    <translation>Sulla mappa: Città Grandi {large}, Città Piccole {small}, Navi {ships}.</translation></message>
  <message id="scenario.setup.filled.compare.how"><source></source>
    <translation>Influenza, Alleati e Cardinali sono già segnati. Clicca i valori diversi.</translation></message>
  <message id="scenario.setup.hint"><source></source>
    <translation>La tua preparazione è diversa? Cambiala con un clic sulla mappa.</translation></message>
  <message id="scenario.setup.of"><source></source>
    <translation>Preparazione: {name}</translation></message>
  <message id="scenario.setup.people"><source></source>
    <translation>Prepara {names:il} come di consueto</translation></message>
  <message id="scenario.setup.pieces"><source></source>
    <translation>Disponi i pezzi {name:di}</translation></message>
  <message id="scenario.setup.ready"><source></source>
    <translation>Il tavolo è pronto</translation></message>
  <message id="scenario.short-title"><source></source>
    <translation>Europa</translation></message>
  <message id="scenario.take.dynamic"><source></source>
    <translation>{name}: togli i segnalini da RNG Dinamico</translation></message>
  <message id="scenario.variant.1-player"><source></source>
    <translation>1 giocatore</translation></message>
  <message id="scenario.variant.2-players-no-bots"><source></source>
    <translation>2 giocatori (senza bot)</translation></message>
  <message id="scenario.variant.3-players"><source></source>
    <translation>3 giocatori</translation></message>
  <message id="scenario.variant.3-players-1-bot"><source></source>
    <translation>3 giocatori + 1 bot</translation></message>
  <message id="scenario.variant.3-players-2-bots"><source></source>
    <translation>3 giocatori + 2 bot</translation></message>
  <message id="scenario.variant.4-players"><source></source>
    <translation>4 giocatori</translation></message>
  <message id="scenario.variant.5-players"><source></source>
    <translation>5 giocatori</translation></message>
  <message id="scenario.variant.5-players-denmark"><source></source>
    <translation>5 giocatori (Danimarca)</translation></message>
  <message id="scenario.variant.5-players-mamluks"><source></source>
    <translation>5 giocatori (Mamelucchi)</translation></message>
  <message id="scenario.variant.5-players-sweden"><source></source>
    <translation>5 giocatori (Svezia)</translation></message>
  <message id="scenario.variant.6-players"><source></source>
    <translation>6 giocatori</translation></message>
  <message id="scenario.variant.6-players-team"><source></source>
    <translation>6 giocatori (a squadre)</translation></message>
  <message id="scenario.variant.6-players-teams"><source></source>
    <translation>6 giocatori (a squadre)</translation></message>
  <message id="scenario.variant.alternate-start"><source></source>
    <translation>Inizio alternativo</translation></message>
  <message id="scenario.variant.both"><source></source>
    <translation>Kalmar e Polonia</translation></message>
  <message id="scenario.variant.default-austria"><source></source>
    <translation>Base (Austria)</translation></message>
  <message id="scenario.variant.default-denmark"><source></source>
    <translation>Base (Danimarca)</translation></message>
  <message id="scenario.variant.default-start"><source></source>
    <translation>Inizio base</translation></message>
  <message id="scenario.variant.kalmar"><source></source>
    <translation>Kalmar</translation></message>
  <message id="scenario.variant.muscovy"><source></source>
    <translation>Moscovia</translation></message>
  <message id="scenario.variant.poland"><source></source>
    <translation>Polonia</translation></message>
</context>
</TS>
