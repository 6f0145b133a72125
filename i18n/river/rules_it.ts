<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="river.ability.journey_favour"><source></source>
    <translation>{card}: ogni viaggio dà 1 Favore Divino.</translation></message>
  <message id="river.ability.journey_good"><source></source>
    <translation>{card}: ogni viaggio dà una Merce a scelta.</translation></message>
  <message id="river.ability.journey_influence"><source></source>
    <translation>{card}: ogni viaggio dà influenza in ogni Regione in cui ha un Edificio.</translation></message>
  <message id="river.ability.journey_vp"><source></source>
    <translation>{card}: ogni viaggio dà 1 PV per Avventore servito.</translation></message>
  <message id="river.ability.royal_any_good"><source></source>
    <translation>{card}: un Mercato dà alla Barca Reale una Merce a scelta.</translation></message>
  <message id="river.ability.royal_influence"><source></source>
    <translation>{card}: la Barca Reale dà influenza in ogni Regione che tocca.</translation></message>
  <message id="river.ability.royal_vp_opponent"><source></source>
    <translation>{card}: la Barca Reale è arrivata accanto a un Edificio avversario.</translation></message>
  <message id="river.ability.royal_vp_own"><source></source>
    <translation>{card}: la Barca Reale è arrivata accanto a un Edificio del BOT.</translation></message>
  <message id="river.about.end_tile_vp"><source></source>
    <translation>La tessera in fondo alla fila dà 1 Favore Divino, e un BOT prende sempre quella.</translation></message>
  <message id="river.about.goods_order"><source></source>
    <translation>Da sinistra. È un’ipotesi: controllala sulla tua plancia.</translation></message>
  <message id="river.about.mastery_side"><source></source>
    <translation>Il lato per 2 giocatori premia solo chi arriva primo.</translation></message>
  <message id="river.about.monk_building"><source></source>
    <translation>L’Edificio che riceve il secondo gettone.</translation></message>
  <message id="river.about.row_refill"><source></source>
    <translation>Se la fila si riempie subito, l’Imperatore può arrivare a metà del turno di un BOT.</translation></message>
  <message id="river.about.setup_players"><source></source>
    <translation>Con più giocatori si usano più tessere e la partita dura di più.</translation></message>
  <message id="river.about.tracked"><source></source>
    <translation>Segue PV e influenza, e a ogni Consegna chiede l’Avventore.</translation></message>
  <message id="river.about.untracked"><source></source>
    <translation>Si attiva appena inserisci un valore. Costa un clic in più per ogni Consegna.</translation></message>
  <message id="river.action.build"><source></source>
    <translation>Costruzione</translation></message>
  <message id="river.action.deliver"><source></source>
    <translation>Consegna</translation></message>
  <message id="river.action.sail"><source></source>
    <translation>Navigazione</translation></message>
  <message id="river.add-missed"><source></source>
    <translation>Aggiungi una mossa dimenticata</translation></message>
  <message id="river.amount.any_good" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Merce a scelta</numerusform>
      <numerusform>{n} Merci a scelta</numerusform>
    </translation></message>
  <message id="river.amount.cycle_customer" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} cambio di Avventore</numerusform>
      <numerusform>{n} cambi di Avventore</numerusform>
    </translation></message>
  <message id="river.amount.favour" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Favore Divino</numerusform>
      <numerusform>{n} Favori Divini</numerusform>
    </translation></message>
  <message id="river.amount.favour_cap" numerus="yes"><source></source>
    <translation><numerusform>+{n} al limite di Favore</numerusform><numerusform>+{n} al limite di Favore</numerusform></translation></message>
  <message id="river.amount.favour_if_end_tile" numerus="yes"><source></source>
    <translation><numerusform>{n} Favore Divino (solo se era in fondo alla fila)</numerusform><numerusform>{n} Favori Divini (solo se era in fondo alla fila)</numerusform></translation></message>
  <message id="river.amount.influence" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} punto influenza</numerusform>
      <numerusform>{n} punti influenza</numerusform>
    </translation></message>
  <message id="river.amount.influence-in" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} punto influenza nella Regione {region}</numerusform>
      <numerusform>{n} punti influenza nella Regione {region}</numerusform>
    </translation></message>
  <message id="river.amount.koku" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Koku</numerusform>
      <numerusform>{n} Koku</numerusform>
    </translation></message>
  <message id="river.amount.koku_per_customer" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Koku per ogni Avventore servito</numerusform>
      <numerusform>{n} Koku per ogni Avventore servito</numerusform>
    </translation></message>
  <message id="river.amount.koku_per_manor" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Koku per ogni Palazzo</numerusform>
      <numerusform>{n} Koku per ogni Palazzo</numerusform>
    </translation></message>
  <message id="river.amount.koku_per_market" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Koku per ogni Mercato</numerusform>
      <numerusform>{n} Koku per ogni Mercato</numerusform>
    </translation></message>
  <message id="river.amount.koku_per_port" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Koku per ogni Porto</numerusform>
      <numerusform>{n} Koku per ogni Porto</numerusform>
    </translation></message>
  <message id="river.amount.koku_per_shrine" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Koku per ogni Santuario</numerusform>
      <numerusform>{n} Koku per ogni Santuario</numerusform>
    </translation></message>
  <message id="river.amount.porcelain" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Porcellana</numerusform>
      <numerusform>{n} Porcellana</numerusform>
    </translation></message>
  <message id="river.amount.rice" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Riso</numerusform>
      <numerusform>{n} Riso</numerusform>
    </translation></message>
  <message id="river.amount.silk" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Seta</numerusform>
      <numerusform>{n} Seta</numerusform>
    </translation></message>
  <message id="river.amount.vp" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} PV</numerusform>
      <numerusform>{n} PV</numerusform>
    </translation></message>
  <message id="river.answer.build"><source></source>
    <translation>Costruzione nella {shore}</translation></message>
  <message id="river.answer.change"><source></source>
    <translation>No, correggi</translation></message>
  <message id="river.answer.delivery"><source></source>
    <translation>Consegna</translation></message>
  <message id="river.answer.empty"><source></source>
    <translation>Casella vuota</translation></message>
  <message id="river.answer.keep"><source></source>
    <translation>Sì, prosegui</translation></message>
  <message id="river.answer.mastery"><source></source>
    <translation>Maestria</translation></message>
  <message id="river.answer.monk"><source></source>
    <translation>Consegna a un Monaco</translation></message>
  <message id="river.answer.neither"><source></source>
    <translation>Nessuna</translation></message>
  <message id="river.answer.no-building"><source></source>
    <translation>Nessun Edificio</translation></message>
  <message id="river.answer.nobody"><source></source>
    <translation>Nessuno</translation></message>
  <message id="river.answer.other-region"><source></source>
    <translation>Altra Regione</translation></message>
  <message id="river.answer.play"><source></source>
    <translation>Gioca il turno</translation></message>
  <message id="river.answer.sail"><source></source>
    <translation>Navigazione fino allo {space}</translation></message>
  <message id="river.answer.score"><source></source>
    <translation>Conta i punti</translation></message>
  <message id="river.answer.ship"><source></source>
    <translation>la barca sullo {space}</translation></message>
  <message id="river.answer.ships-right"><source></source>
    <translation>Le barche sono già a posto</translation></message>
  <message id="river.answer.skip"><source></source>
    <translation>Salta</translation></message>
  <message id="river.answer.unknown"><source></source>
    <translation>Non indicata</translation></message>
  <message id="river.ask.bot-monk"><source></source>
    <translation>Su quale Edificio va il gettone del {name}?</translation></message>
  <message id="river.ask.bot-ships"><source></source>
    <translation>Tira per le barche del {name}</translation></message>
  <message id="river.ask.bot-turn"><source></source>
    <translation>Tocca al {name}</translation></message>
  <message id="river.ask.card"><source></source>
    <translation>È un Avventore della Regione {region}?</translation></message>
  <message id="river.ask.column"><source></source>
    <translation>Tira i dadi del {name}</translation></message>
  <message id="river.ask.count-right"><source></source>
    <translation>{name} è a {vp} PV?</translation></message>
  <message id="river.ask.customers"><source></source>
    <translation>Quali Avventori ha servito {name}?</translation></message>
  <message id="river.ask.end-tile"><source></source>
    <translation>Quale tessera è in fondo alla fila?</translation></message>
  <message id="river.ask.goods"><source></source>
    <translation>Quali Merci ha {name}?</translation></message>
  <message id="river.ask.influence"><source></source>
    <translation>Influenza di {name}</translation></message>
  <message id="river.ask.journey"><source></source>
    <translation>La barca ha superato la fine del Fiume?</translation></message>
  <message id="river.ask.last-tile"><source></source>
    <translation>Chi ha fatto entrare l’ultima tessera dell’Era II?</translation></message>
  <message id="river.ask.leftovers"><source></source>
    <translation>Che cosa resta a {name}?</translation></message>
  <message id="river.ask.lower-ship"><source></source>
    <translation>Da dove parte la barca a valle di {name}?</translation></message>
  <message id="river.ask.market"><source></source>
    <translation>Quale Mercato Imperiale c’è qui?</translation></message>
  <message id="river.ask.masteries"><source></source>
    <translation>Quali Maestrie sono in gioco?</translation></message>
  <message id="river.ask.mastery"><source></source>
    <translation>Quale Maestria?</translation></message>
  <message id="river.ask.missed"><source></source>
    <translation>Quale mossa di {name} manca?</translation></message>
  <message id="river.ask.missed-who"><source></source>
    <translation>Di chi è la mossa dimenticata?</translation></message>
  <message id="river.ask.newcomer"><source></source>
    <translation>Chi subentra?</translation></message>
  <message id="river.ask.page.board"><source></source>
    <translation>Prepara il tabellone</translation></message>
  <message id="river.ask.page.supply"><source></source>
    <translation>Prepara tessere e carte</translation></message>
  <message id="river.ask.person"><source></source>
    <translation>Che cosa ha fatto {name}?</translation></message>
  <message id="river.ask.person-monk"><source></source>
    <translation>Su quale Edificio è andato il gettone del Monaco?</translation></message>
  <message id="river.ask.person-tile"><source></source>
    <translation>Quale tessera ha costruito {name}?</translation></message>
  <message id="river.ask.region-tile"><source></source>
    <translation>Quale tessera punteggio c’è nella Regione {region}?</translation></message>
  <message id="river.ask.royal-ship"><source></source>
    <translation>Qual è la Barca Reale?</translation></message>
  <message id="river.ask.scoring"><source></source>
    <translation>Era l’ultimo turno</translation></message>
  <message id="river.ask.starting-tile"><source></source>
    <translation>Quale Tessera di Partenza c’è qui?</translation></message>
  <message id="river.ask.sure"><source></source>
    <translation>È proprio così?</translation></message>
  <message id="river.ask.upper-ship"><source></source>
    <translation>Da dove parte la barca a monte di {name}?</translation></message>
  <message id="river.ask.vp"><source></source>
    <translation>Quanti PV ha {name}?</translation></message>
  <message id="river.ask.was-royal"><source></source>
    <translation>Era la Barca Reale?</translation></message>
  <message id="river.ask.which-customer"><source></source>
    <translation>Quale Avventore?</translation></message>
  <message id="river.ask.which-ship"><source></source>
    <translation>Quale barca si è mossa?</translation></message>
  <message id="river.ask.whose-seat"><source></source>
    <translation>Al posto di chi?</translation></message>
  <message id="river.back.build"><source></source>
    <translation>Rimetti in fondo alla fila, senza gettone, il {building} nella {shore}.</translation></message>
  <message id="river.back.clear-clan"><source></source>
    <translation>Restituisci al clan {colour:m} Koku, Favore, dado e carte in mano.</translation></message>
  <message id="river.back.clear-figures"><source></source>
    <translation>Restituisci al clan {colour:m} Koku, Favore, dado, carte in mano e Merci, e rimetti i suoi gettoni dov’erano.</translation></message>
  <message id="river.back.collect"><source></source>
    <translation>{name} restituisce {gains}.</translation></message>
  <message id="river.back.column"><source></source>
    <translation>Rimetti i dadi del {name} su {dice}, dall’alto.</translation></message>
  <message id="river.back.crown"><source></source>
    <translation>Rimetti una barca normale al posto della Barca Reale {colour:f}.</translation></message>
  <message id="river.back.deliver"><source></source>
    <translation>Rimetti in cima al mazzo la carta {card} del {name}.</translation></message>
  <message id="river.back.discard-card"><source></source>
    <translation>Rimetti in cima al mazzo l’Avventore scartato.</translation></message>
  <message id="river.back.discard-tile"><source></source>
    <translation>Rimetti in fondo alla fila la tessera scartata.</translation></message>
  <message id="river.back.equip-newcomer"><source></source>
    <translation>Riponi tutto ciò che il clan {colour:m} ha appena ricevuto e scarta le sue carte in mano.</translation></message>
  <message id="river.back.journey-choice"><source></source>
    <translation>I Koku o la Merce del viaggio tornano nella riserva.</translation></message>
  <message id="river.back.mark-mastery"><source></source>
    <translation>Togli il gettone {colour:m} dalla Maestria {mastery}, dove valeva {vp} PV.</translation></message>
  <message id="river.back.marker"><source></source>
    <translation>Togli il gettone del {name} dallo {spot}.</translation></message>
  <message id="river.back.mastery"><source></source>
    <translation>Togli il gettone di {name} dalla Maestria {mastery}, dove valeva {vp} PV.</translation></message>
  <message id="river.back.monk"><source></source>
    <translation>Togli il secondo gettone di {name} dal {building} nella {shore}.</translation></message>
  <message id="river.back.person-build"><source></source>
    <translation>Se {name} ritira davvero la mossa, libera la casella nella {shore}.</translation></message>
  <message id="river.back.person-delivery"><source></source>
    <translation>Se {name} ritira davvero la mossa, l’Avventore torna in mano.</translation></message>
  <message id="river.back.person-sail"><source></source>
    <translation>Se {name} ritira davvero la mossa, la barca torna sullo {space}.</translation></message>
  <message id="river.back.refill" numerus="yes"><source></source>
    <translation>
      <numerusform>Rimetti {n} tessera, l’ultima entrata, in cima alla pila dell’Era {era}.</numerusform>
      <numerusform>Rimetti {n} tessere, le ultime entrate, in cima alla pila dell’Era {era}.</numerusform>
    </translation></message>
  <message id="river.back.royal-ship"><source></source>
    <translation>Rimetti una barca normale al posto della Barca Reale del {name}.</translation></message>
  <message id="river.back.sail" numerus="yes"><source></source>
    <translation><numerusform>Riporta indietro di {n} spazio la barca {colour:f} che è sullo {now}.</numerusform><numerusform>Riporta indietro di {n} spazi la barca {colour:f} che è sullo {now}.</numerusform></translation></message>
  <message id="river.back.second-marker"><source></source>
    <translation>Togli il gettone {colour:m} del Monaco dal {building} nella {shore}.</translation></message>
  <message id="river.back.ship" numerus="yes"><source></source>
    <translation>
      <numerusform>Riporta indietro di {n} spazio la barca del {name} che è sullo {now}.</numerusform>
      <numerusform>Riporta indietro di {n} spazi la barca del {name} che è sullo {now}.</numerusform>
    </translation></message>
  <message id="river.back.spot-marker"><source></source>
    <translation>Togli il gettone {colour:m} dallo {spot}.</translation></message>
  <message id="river.bank.left"><source></source>
    <translation>sinistra</translation></message>
  <message id="river.bank.right"><source></source>
    <translation>destra</translation></message>
  <message id="river.beside" numerus="yes"><source></source>
    <translation>
      <numerusform>accanto alla Regione {regions}</numerusform>
      <numerusform>accanto alle Regioni {regions}</numerusform>
    </translation></message>
  <message id="river.board.bot"><source></source>
    <translation>BOT</translation></message>
  <message id="river.board.count"><source></source>
    <translation>Conteggia</translation></message>
  <message id="river.board.goods"><source></source>
    <translation>Merci</translation></message>
  <message id="river.board.influence"><source></source>
    <translation>Influenza per Regione</translation></message>
  <message id="river.board.next-dice"><source></source>
    <translation>Dadi del prossimo turno</translation></message>
  <message id="river.board.not-counted"><source></source>
    <translation>non conteggiati. Clicca per inserire i valori</translation></message>
  <message id="river.board.now"><source></source>
    <translation>ora</translation></message>
  <message id="river.board.owned"><source></source>
    <translation>{shore}: {tile}. Gettoni: {names}</translation></message>
  <message id="river.board.river"><source></source>
    <translation>Fiume</translation></message>
  <message id="river.board.row"><source></source>
    <translation>Fila degli Edifici</translation></message>
  <message id="river.board.scores"><source></source>
    <translation>Punteggi</translation></message>
  <message id="river.board.ship"><source></source>
    <translation>{name}: barca sullo {space}</translation></message>
  <message id="river.board.spaces" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} spazio</numerusform>
      <numerusform>{n} spazi</numerusform>
    </translation></message>
  <message id="river.board.stacks"><source></source>
    <translation>Fila: {row} tessere. Pila dell’Era I: {first}. Pila dell’Era II: {second}</translation></message>
  <message id="river.board.table"><source></source>
    <translation>Tavolo</translation></message>
  <message id="river.board.tile-legend"><source></source>
    <translation>Lato piatto: ricompensa del proprietario. Al centro: bonus Costruzione. Punta: ricompensa del visitatore. Un numero nel cerchio indica PV.</translation></message>
  <message id="river.board.used"><source></source>
    <translation>usato</translation></message>
  <message id="river.board.was"><source></source>
    <translation>prima {value}</translation></message>
  <message id="river.bot.back-mastery"><source></source>
    <translation>Togli il gettone del {name} dalla Maestria {mastery}, dove valeva {vp} PV.</translation></message>
  <message id="river.bot.back-monk"><source></source>
    <translation>Togli il secondo gettone del {name} dal {building} nella {shore}.</translation></message>
  <message id="river.bot.called"><source></source>
    <translation>il {name}</translation></message>
  <message id="river.bot.doing-last-turn"><source></source>
    <translation>Ultimo turno del {name}</translation></message>
  <message id="river.bot.step-launch"><source></source>
    <translation>Metti le barche del {name} sugli spazi {first} e {second}, contando dalla sorgente</translation></message>
  <message id="river.bot.step-mastery"><source></source>
    <translation>Il {name} rivendica la Maestria {mastery}: metti un gettone sui {vp} PV</translation></message>
  <message id="river.bot.step-monk"><source></source>
    <translation>Aggiungi un gettone del {name} sul {building} nella {shore}</translation></message>
  <message id="river.bot.step-score"><source></source>
    <translation>Il {name} totalizza {vp} PV</translation></message>
  <message id="river.bot.why-end-put-off"><source></source>
    <translation>Restano delle tessere, quindi il {name} restituisce i {vp} PV dell’ultima.</translation></message>
  <message id="river.building.imperial"><source></source>
    <translation>Mercato Imperiale</translation></message>
  <message id="river.building.manor"><source></source>
    <translation>Palazzo</translation></message>
  <message id="river.building.market"><source></source>
    <translation>Mercato</translation></message>
  <message id="river.building.port"><source></source>
    <translation>Porto</translation></message>
  <message id="river.building.shrine"><source></source>
    <translation>Santuario</translation></message>
  <message id="river.called"><source></source>
    <translation>{name}</translation></message>
  <message id="river.card"><source></source>
    <translation>{type} {region}</translation></message>
  <message id="river.choice.as-seated"><source></source>
    <translation>Chi è al tavolo</translation></message>
  <message id="river.choice.as-setup"><source></source>
    <translation>Come da preparazione</translation></message>
  <message id="river.choice.goods"><source></source>
    <translation>{first}, {second}, {third}</translation></message>
  <message id="river.choice.monk.ask"><source></source>
    <translation>Scegliamo noi</translation></message>
  <message id="river.choice.monk.downriver"><source></source>
    <translation>Il più a valle</translation></message>
  <message id="river.choice.monk.worth"><source></source>
    <translation>Il più redditizio</translation></message>
  <message id="river.choice.players"><source></source>
    <translation>{count} giocatori</translation></message>
  <message id="river.choice.refill.at-once"><source></source>
    <translation>Subito</translation></message>
  <message id="river.choice.refill.turn-end"><source></source>
    <translation>A fine turno</translation></message>
  <message id="river.choice.tile-no-vp"><source></source>
    <translation>Niente</translation></message>
  <message id="river.choice.tile-vp"><source></source>
    <translation>1 PV</translation></message>
  <message id="river.claims"><source></source>
    <translation>Maestria per {name}</translation></message>
  <message id="river.clan.crab"><source></source>
    <translation>Granchio</translation></message>
  <message id="river.clan.crane"><source></source>
    <translation>Gru</translation></message>
  <message id="river.clan.mantis"><source></source>
    <translation>Mantide</translation></message>
  <message id="river.clan.scorpion"><source></source>
    <translation>Scorpione</translation></message>
  <message id="river.customer.artisan"><source></source>
    <translation>Artigiano</translation></message>
  <message id="river.customer.elder"><source></source>
    <translation>Anziano</translation></message>
  <message id="river.customer.merchant"><source></source>
    <translation>Mercante</translation></message>
  <message id="river.customer.monk"><source></source>
    <translation>Monaco</translation></message>
  <message id="river.customer.noble"><source></source>
    <translation>Nobile</translation></message>
  <message id="river.doing.last-turn"><source></source>
    <translation>Ultimo turno di {name}</translation></message>
  <message id="river.doing.setup"><source></source>
    <translation>Si prepara il tavolo</translation></message>
  <message id="river.doubt.customers"><source></source>
    <translation>Avventori scelti: {given}. Consegne inserite durante la partita: {entered}.</translation></message>
  <message id="river.doubt.influence"><source></source>
    <translation>Hai inserito {given} per la Regione {region}, ma gli Edifici costruiti lì hanno dato {least} di influenza.</translation></message>
  <message id="river.doubt.mastery"><source></source>
    <translation>È stata rivendicata la Maestria {mastery}, che richiede {needs}.</translation></message>
  <message id="river.doubt.monks"><source></source>
    <translation>Monaci scelti: {given}. Monaci inseriti durante la partita: {entered}.</translation></message>
  <message id="river.doubt.vp"><source></source>
    <translation>Hai inserito {given} PV, ma le Maestrie rivendicate ne valgono {least} da sole.</translation></message>
  <message id="river.era"><source></source>
    <translation>Era {era}</translation></message>
  <message id="river.error.claimed-twice"><source></source>
    <translation>Ogni giocatore può rivendicare una Maestria una volta sola.</translation></message>
  <message id="river.error.era-order"><source></source>
    <translation>La pila dell’Era II non può finire prima di quella dell’Era I.</translation></message>
  <message id="river.error.needs-owner"><source></source>
    <translation>Indica chi ha costruito questa tessera.</translation></message>
  <message id="river.error.needs-tile"><source></source>
    <translation>Indica la tessera costruita qui.</translation></message>
  <message id="river.error.never-owned"><source></source>
    <translation>Le tessere piazzate durante la preparazione non sono di nessuno.</translation></message>
  <message id="river.error.no-bot"><source></source>
    <translation>Aggiungi almeno un BOT.</translation></message>
  <message id="river.error.region-tile-twice"><source></source>
    <translation>Ogni tessera punteggio è unica: due Regioni non possono avere la stessa.</translation></message>
  <message id="river.error.row-size"><source></source>
    <translation>La fila contiene al massimo {most} tessere.</translation></message>
  <message id="river.error.same-clan"><source></source>
    <translation>Ogni giocatore deve avere un clan diverso.</translation></message>
  <message id="river.error.seats"><source></source>
    <translation>Servono da due a quattro giocatori, BOT compresi.</translation></message>
  <message id="river.extra.merchants"><source></source>
    <translation>In più, le abilità di eventuali Mercanti.</translation></message>
  <message id="river.extra.nobles"><source></source>
    <translation>Con la Barca Reale, anche le abilità dei Nobili.</translation></message>
  <message id="river.extra.sell"><source></source>
    <translation>{card}: si possono vendere Merci a {koku} Koku l’una.</translation></message>
  <message id="river.extra.track"><source></source>
    <translation>In più, le ricompense che il gettone raggiunge sul tracciato.</translation></message>
  <message id="river.extra.track-unsure"><source></source>
    <translation>Controlla le ricompense del tracciato: manca un Avventore.</translation></message>
  <message id="river.figure.all"><source></source>
    <translation>Tutti i valori</translation></message>
  <message id="river.figure.buildings"><source></source>
    <translation>Edifici</translation></message>
  <message id="river.figure.claim"><source></source>
    <translation>Gettone sui {vp} PV</translation></message>
  <message id="river.figure.customers"><source></source>
    <translation>Avventori</translation></message>
  <message id="river.figure.holdings"><source></source>
    <translation>Solo per Artigiani e Mercanti</translation></message>
  <message id="river.figure.in-row"><source></source>
    <translation>Tessere nella fila</translation></message>
  <message id="river.figure.influence"><source></source>
    <translation>Influenza, Regione {region}</translation></message>
  <message id="river.figure.influence-short"><source></source>
    <translation>Influenza Regione {region}</translation></message>
  <message id="river.figure.leftovers"><source></source>
    <translation>Rimanenze a fine partita</translation></message>
  <message id="river.figure.masteries"><source></source>
    <translation>Maestrie</translation></message>
  <message id="river.figure.mastery"><source></source>
    <translation>Maestria: {mastery}</translation></message>
  <message id="river.figure.mastery-card"><source></source>
    <translation>Carta</translation></message>
  <message id="river.figure.name"><source></source>
    <translation>Nome</translation></message>
  <message id="river.figure.owner"><source></source>
    <translation>Costruttore</translation></message>
  <message id="river.figure.region-tile"><source></source>
    <translation>Tessera punteggio della Regione {region}</translation></message>
  <message id="river.figure.region-tiles"><source></source>
    <translation>Tessere punteggio delle Regioni</translation></message>
  <message id="river.figure.row"><source></source>
    <translation>Fila degli Edifici e pile</translation></message>
  <message id="river.figure.second-marker"><source></source>
    <translation>Gettone del Monaco</translation></message>
  <message id="river.figure.ship-spaces"><source></source>
    <translation>Spazio, contando dalla sorgente</translation></message>
  <message id="river.figure.ships"><source></source>
    <translation>Barche</translation></message>
  <message id="river.figure.shore"><source></source>
    <translation>{shore}</translation></message>
  <message id="river.figure.stacks"><source></source>
    <translation>Tessere nelle pile</translation></message>
  <message id="river.figure.tile"><source></source>
    <translation>Tessera</translation></message>
  <message id="river.figure.tracked"><source></source>
    <translation>L’app tiene il conto</translation></message>
  <message id="river.figure.vp"><source></source>
    <translation>Punti Vittoria</translation></message>
  <message id="river.figure.vp-short"><source></source>
    <translation>PV</translation></message>
  <message id="river.final-scoring"><source></source>
    <translation>Conteggio finale</translation></message>
  <message id="river.game-over"><source></source>
    <translation>Partita finita</translation></message>
  <message id="river.good.porcelain"><source></source>
    <translation>Porcellana</translation></message>
  <message id="river.good.rice"><source></source>
    <translation>Riso</translation></message>
  <message id="river.good.silk"><source></source>
    <translation>Seta</translation></message>
  <message id="river.headline.built.build"><source></source>
    <translation>Il {name} costruisce un {building}</translation></message>
  <message id="river.headline.built.deliver"><source></source>
    <translation>Il {name} costruisce un {building}, naviga e consegna</translation></message>
  <message id="river.headline.built.sail"><source></source>
    <translation>Il {name} costruisce un {building} e naviga</translation></message>
  <message id="river.headline.deliver"><source></source>
    <translation>Il {name} naviga e consegna</translation></message>
  <message id="river.headline.sail" numerus="yes"><source></source>
    <translation><numerusform>Il {name} naviga di {n} spazio</numerusform><numerusform>Il {name} naviga di {n} spazi</numerusform></translation></message>
  <message id="river.headline.setup.board"><source></source>
    <translation>Tessere punteggio, Maestrie ed Edifici</translation></message>
  <message id="river.headline.setup.supply"><source></source>
    <translation>Pile, mazzo e dotazione iniziale</translation></message>
  <message id="river.hint.bot-ships"><source></source>
    <translation>Un dado per barca. Digita le due cifre o clicca le facce.</translation></message>
  <message id="river.hint.bot-turn"><source></source>
    <translation>Prima esegui i passi qui sotto.</translation></message>
  <message id="river.hint.card"><source></source>
    <translation>Pesca la prima carta (se il mazzo è finito, rimescola gli scarti).</translation></message>
  <message id="river.hint.click-building"><source></source>
    <translation>Clicca uno degli Edifici su fondo verde.</translation></message>
  <message id="river.hint.column"><source></source>
    <translation>Uno alla volta, dall’alto. Digita le tre cifre o clicca le facce.</translation></message>
  <message id="river.hint.count-right"><source></source>
    <translation>Controlla anche questi. Influenza nelle Regioni da 1 a 6: {influence}. Avventori: {cards}.</translation></message>
  <message id="river.hint.customers"><source></source>
    <translation>Scegli le carte giocate, non quelle ancora in mano.</translation></message>
  <message id="river.hint.draw-card"><source></source>
    <translation>Pesca una carta (a mazzo finito, rimescola). Se non lo è, scartala.</translation></message>
  <message id="river.hint.end-tile"><source></source>
    <translation>È quella accanto alla croce rossa. Il {name} la costruisce nella Regione {region}.</translation></message>
  <message id="river.hint.first-turn"><source></source>
    <translation>I passi qui sotto completano la preparazione: eseguili prima di cominciare.</translation></message>
  <message id="river.hint.fixed-tile"><source></source>
    <translation>Mettine una a caso: {shore}.</translation></message>
  <message id="river.hint.goods"><source></source>
    <translation>Passano al BOT che subentra.</translation></message>
  <message id="river.hint.last-tile"><source></source>
    <translation>Per quel giocatore la partita è finita; tutti gli altri hanno ancora un turno.</translation></message>
  <message id="river.hint.last-tile-again"><source></source>
    <translation>Con la mossa dimenticata la pila è finita prima. I {vp} PV spettano a chi l’ha esaurita davvero.</translation></message>
  <message id="river.hint.leftovers"><source></source>
    <translation>Gli Artigiani danno punti per le Merci, i Mercanti per i Koku.</translation></message>
  <message id="river.hint.masteries"><source></source>
    <translation>Pescane {count} a caso e girale sul lato per {side}.</translation></message>
  <message id="river.hint.name-taken"><source></source>
    <translation>Al tavolo c’è già «{name}». Scrivi un altro nome.</translation></message>
  <message id="river.hint.newcomer"><source></source>
    <translation>Scrivi un nome. Se lo lasci vuoto sarà «{name}».</translation></message>
  <message id="river.hint.out-of-reach"><source></source>
    <translation>All’app risulta che nessuna delle due barche arrivi lì. Annulla la mossa, oppure clicca quella che si è mossa.</translation></message>
  <message id="river.hint.page"><source></source>
    <translation>Segui la lista qui sotto. Clicca un numero per spuntarlo.</translation></message>
  <message id="river.hint.person"><source></source>
    <translation>Clicca lo spazio d’arrivo della barca, o la casella del nuovo Edificio.</translation></message>
  <message id="river.hint.person-tile"><source></source>
    <translation>{shore}.</translation></message>
  <message id="river.hint.royal-ship"><source></source>
    <translation>Clicca lo spazio su cui si trova.</translation></message>
  <message id="river.hint.scoring"><source></source>
    <translation>Esegui i passi qui sotto. Poi l’app ti chiederà qualche dato del tavolo.</translation></message>
  <message id="river.hint.start-ship"><source></source>
    <translation>Tira il dado e piazzala come al solito, poi clicca il suo spazio sul Fiume.</translation></message>
  <message id="river.hint.tie"><source></source>
    <translation>È un pareggio: decide il Favore Divino.</translation></message>
  <message id="river.hint.vp"><source></source>
    <translation>Quelli sul tracciato adesso, prima del conteggio finale.</translation></message>
  <message id="river.hint.which-customer"><source></source>
    <translation>Serve all’app per tenere il conto di PV e influenza.</translation></message>
  <message id="river.hint.which-ship"><source></source>
    <translation>Clicca lo spazio da cui è partita.</translation></message>
  <message id="river.leftover.favour"><source></source>
    <translation>Favore Divino</translation></message>
  <message id="river.leftover.goods"><source></source>
    <translation>Merci in tutto</translation></message>
  <message id="river.leftover.koku"><source></source>
    <translation>Koku</translation></message>
  <message id="river.mastery.air"><source></source>
    <translation>Aria</translation></message>
  <message id="river.mastery.courts"><source></source>
    <translation>Corti</translation></message>
  <message id="river.mastery.earth"><source></source>
    <translation>Terra</translation></message>
  <message id="river.mastery.fire"><source></source>
    <translation>Fuoco</translation></message>
  <message id="river.mastery.void"><source></source>
    <translation>Vuoto</translation></message>
  <message id="river.mastery.water"><source></source>
    <translation>Acqua</translation></message>
  <message id="river.needs.air"><source></source>
    <translation>Avventori di {count} tipi diversi</translation></message>
  <message id="river.needs.courts"><source></source>
    <translation>{count} di influenza in una Regione</translation></message>
  <message id="river.needs.earth"><source></source>
    <translation>{count} Edifici dello stesso tipo</translation></message>
  <message id="river.needs.fire"><source></source>
    <translation>{count} Avventori dello stesso tipo</translation></message>
  <message id="river.needs.void"><source></source>
    <translation>influenza in tutte e {count} le Regioni</translation></message>
  <message id="river.needs.water"><source></source>
    <translation>Edifici di tutti e {count} i tipi</translation></message>
  <message id="river.new.about"><source></source>
    <translation>Prima i BOT, poi le persone da sinistra a destra.</translation></message>
  <message id="river.new.assumed"><source></source>
    <translation>Le regole del BOT non lo dicono: i valori proposti sono nostre ipotesi.</translation></message>
  <message id="river.new.bot"><source></source>
    <translation>BOT</translation></message>
  <message id="river.new.change-clan"><source></source>
    <translation>Clan {clan}. Clicca per cambiarlo.</translation></message>
  <message id="river.new.count"><source></source>
    <translation>PV e influenza delle persone</translation></message>
  <message id="river.new.count.app"><source></source>
    <translation>Li conta l’app</translation></message>
  <message id="river.new.count.table"><source></source>
    <translation>Li contiamo noi</translation></message>
  <message id="river.new.empty"><source></source>
    <translation>Vuoto</translation></message>
  <message id="river.new.layout"><source></source>
    <translation>Preparazione casuale</translation></message>
  <message id="river.new.layout.app"><source></source>
    <translation>Sceglie l’app</translation></message>
  <message id="river.new.layout.table"><source></source>
    <translation>Peschiamo noi</translation></message>
  <message id="river.new.only-player"><source></source>
    <translation>Tu</translation></message>
  <message id="river.new.order"><source></source>
    <translation>Ordine di gioco: {names}.</translation></message>
  <message id="river.new.person"><source></source>
    <translation>Persona</translation></message>
  <message id="river.new.player"><source></source>
    <translation>Giocatore {number}</translation></message>
  <message id="river.new.start"><source></source>
    <translation>Inizia la partita</translation></message>
  <message id="river.new.title"><source></source>
    <translation>Chi gioca al Fiume d’Oro?</translation></message>
  <message id="river.new.watch"><source></source>
    <translation>{names} giocano da soli: tu stai a guardare.</translation></message>
  <message id="river.news.emperor"><source></source>
    <translation>È appena passato l’Imperatore: comincia l’Era II. {hint}</translation></message>
  <message id="river.news.last-turns"><source></source>
    <translation>Sono cominciati gli ultimi turni. {hint}</translation></message>
  <message id="river.no-customers"><source></source>
    <translation>nessuno</translation></message>
  <message id="river.page.board"><source></source>
    <translation>Preparazione 1 di 3: il tabellone</translation></message>
  <message id="river.page.bots"><source></source>
    <translation>Preparazione 3 di 3: i BOT</translation></message>
  <message id="river.page.supply"><source></source>
    <translation>Preparazione 2 di 3: tessere e giocatori</translation></message>
  <message id="river.piece.either-ship"><source></source>
    <translation>una barca {colour:f}</translation></message>
  <message id="river.piece.rear-ship"><source></source>
    <translation>la barca {colour:f} più arretrata</translation></message>
  <message id="river.piece.royal-ship"><source></source>
    <translation>la Barca Reale {colour:f}</translation></message>
  <message id="river.region"><source></source>
    <translation>Regione {region}</translation></message>
  <message id="river.region-tile"><source></source>
    <translation>{values} PV</translation></message>
  <message id="river.rule.build"><source></source>
    <translation>Costruzione</translation></message>
  <message id="river.rule.deliver"><source></source>
    <translation>Consegna</translation></message>
  <message id="river.rule.dice"><source></source>
    <translation>Tiro dei dadi</translation></message>
  <message id="river.rule.eras"><source></source>
    <translation>Fila ed Ere</translation></message>
  <message id="river.rule.journey"><source></source>
    <translation>Fine del viaggio</translation></message>
  <message id="river.rule.masteries"><source></source>
    <translation>Maestrie</translation></message>
  <message id="river.rule.monk"><source></source>
    <translation>Monaco</translation></message>
  <message id="river.rule.royal-ship"><source></source>
    <translation>Barca Reale</translation></message>
  <message id="river.rule.sail"><source></source>
    <translation>Navigazione</translation></message>
  <message id="river.rule.scoring"><source></source>
    <translation>Punti Vittoria finali</translation></message>
  <message id="river.rule.setup"><source></source>
    <translation>Preparazione</translation></message>
  <message id="river.rule.takeover"><source></source>
    <translation>Cambio di giocatore</translation></message>
  <message id="river.score.abilities"><source></source>
    <translation>Abilità degli Avventori</translation></message>
  <message id="river.score.artisans-merchants"><source></source>
    <translation>Artigiani e Mercanti</translation></message>
  <message id="river.score.cards" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} carta</numerusform>
      <numerusform>{n} carte</numerusform>
    </translation></message>
  <message id="river.score.customers"><source></source>
    <translation>Avventori serviti</translation></message>
  <message id="river.score.elders-nobles"><source></source>
    <translation>Anziani e Nobili</translation></message>
  <message id="river.score.goods"><source></source>
    <translation>Tris di Merci</translation></message>
  <message id="river.score.influence" numerus="yes"><source></source>
    <translation>
      <numerusform>influenza {n}</numerusform>
      <numerusform>influenza {n}</numerusform>
    </translation></message>
  <message id="river.score.play"><source></source>
    <translation>Durante la partita</translation></message>
  <message id="river.score.regions"><source></source>
    <translation>Regioni</translation></message>
  <message id="river.score.regions-at-most"><source></source>
    <translation>Regioni, se chi non è conteggiato non ha influenza</translation></message>
  <message id="river.score.sets" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} tris</numerusform>
      <numerusform>{n} tris</numerusform>
    </translation></message>
  <message id="river.score.total"><source></source>
    <translation>Totale</translation></message>
  <message id="river.section.shores"><source></source>
    <translation>Caselle riva</translation></message>
  <message id="river.section.table"><source></source>
    <translation>Il tavolo</translation></message>
  <message id="river.setting.end_tile_vp"><source></source>
    <translation>Favore in fondo alla fila</translation></message>
  <message id="river.setting.goods_order"><source></source>
    <translation>Merci sulla plancia del clan</translation></message>
  <message id="river.setting.mastery_side"><source></source>
    <translation>Lato delle Maestrie</translation></message>
  <message id="river.setting.monk_building"><source></source>
    <translation>Edificio per il Monaco di un BOT</translation></message>
  <message id="river.setting.row_refill"><source></source>
    <translation>La fila si riempie</translation></message>
  <message id="river.setting.setup_players"><source></source>
    <translation>Preparazione per</translation></message>
  <message id="river.settings"><source></source>
    <translation>Impostazioni del tavolo</translation></message>
  <message id="river.setup"><source></source>
    <translation>Preparazione</translation></message>
  <message id="river.ship.first"><source></source>
    <translation>Prima barca</translation></message>
  <message id="river.ship.lower"><source></source>
    <translation>Barca a valle</translation></message>
  <message id="river.ship.rear"><source></source>
    <translation>la barca più arretrata del {name}</translation></message>
  <message id="river.ship.royal"><source></source>
    <translation>la Barca Reale del {name}</translation></message>
  <message id="river.ship.second"><source></source>
    <translation>Seconda barca</translation></message>
  <message id="river.ship.upper"><source></source>
    <translation>Barca a monte</translation></message>
  <message id="river.shore.imperial"><source></source>
    <translation>Regione {region}, riva {bank}, casella del Mercato Imperiale</translation></message>
  <message id="river.shore.lower"><source></source>
    <translation>Regione {region}, riva {bank}, costo {cost} (più a valle)</translation></message>
  <message id="river.shore.only"><source></source>
    <translation>Regione {region}, riva {bank}, costo {cost}</translation></message>
  <message id="river.shore.upper"><source></source>
    <translation>Regione {region}, riva {bank}, costo {cost} (più a monte)</translation></message>
  <message id="river.side.2"><source></source>
    <translation>2 giocatori</translation></message>
  <message id="river.side.3-4"><source></source>
    <translation>3–4 giocatori</translation></message>
  <message id="river.space"><source></source>
    <translation>spazio {count} dalla sorgente ({stretch})</translation></message>
  <message id="river.space-beside"><source></source>
    <translation>{count} ({stretch})</translation></message>
  <message id="river.spot.artisan"><source></source>
    <translation>spazio Artigiano della Regione {region}</translation></message>
  <message id="river.spot.elder"><source></source>
    <translation>spazio Anziano della Regione {region}</translation></message>
  <message id="river.spot.merchant"><source></source>
    <translation>spazio Mercante alla fine del Fiume</translation></message>
  <message id="river.step.bot-takes-over"><source></source>
    <translation>Il {name} prende il posto di {former}</translation></message>
  <message id="river.step.build"><source></source>
    <translation>Metti il {building} nella {shore}, col gettone del {name}</translation></message>
  <message id="river.step.card-discarded"><source></source>
    <translation>Avventore scartato</translation></message>
  <message id="river.step.clear-clan"><source></source>
    <translation>Riponi Koku, Favore e dado del clan {colour:m} e scarta le sue carte in mano</translation></message>
  <message id="river.step.collect"><source></source>
    <translation>{name} riceve {gains}</translation></message>
  <message id="river.step.column"><source></source>
    <translation>Metti i dadi del {name} su {dice}, dall’alto</translation></message>
  <message id="river.step.column-rolled"><source></source>
    <translation>I dadi del {name} mostrano {dice}, dall’alto</translation></message>
  <message id="river.step.crown"><source></source>
    <translation>Sostituisci la barca {colour:f} più arretrata con la Barca Reale</translation></message>
  <message id="river.step.deck"><source></source>
    <translation>Mescola il mazzo degli Avventori</translation></message>
  <message id="river.step.deliver"><source></source>
    <translation>Metti la carta {card} accanto alla plancia del {name}</translation></message>
  <message id="river.step.discard-card"><source></source>
    <translation>Scarta l’Avventore pescato</translation></message>
  <message id="river.step.discard-named"><source></source>
    <translation>Scarta l’Avventore pescato: {card}</translation></message>
  <message id="river.step.discard-tile"><source></source>
    <translation>Rimetti nella scatola la tessera in fondo alla fila</translation></message>
  <message id="river.step.draw-and-discard"><source></source>
    <translation>Scarta il primo Avventore del mazzo</translation></message>
  <message id="river.step.emperor"><source></source>
    <translation>Visita dell’Imperatore: comincia l’Era II</translation></message>
  <message id="river.step.emperor-put-off"><source></source>
    <translation>Si torna all’Era I</translation></message>
  <message id="river.step.end-moved"><source></source>
    <translation>Gli ultimi turni sono cominciati prima</translation></message>
  <message id="river.step.end-put-off"><source></source>
    <translation>La partita continua</translation></message>
  <message id="river.step.equip-bot"><source></source>
    <translation>Dai al {name} il clan {clan}, una Merce per tipo e tre dadi normali</translation></message>
  <message id="river.step.equip-person"><source></source>
    <translation>{name} prende il clan {clan}, {koku} Koku e una Merce per tipo</translation></message>
  <message id="river.step.gains-nothing"><source></source>
    <translation>Qui il {name} non riceve nulla</translation></message>
  <message id="river.step.game-ends"><source></source>
    <translation>La partita è finita</translation></message>
  <message id="river.step.give"><source></source>
    <translation>Dai al {name} {gains}</translation></message>
  <message id="river.step.journey-choice"><source></source>
    <translation>Per il viaggio {name} prende {koku} Koku o una Merce a scelta</translation></message>
  <message id="river.step.last-round"><source></source>
    <translation>Cominciano gli ultimi turni</translation></message>
  <message id="river.step.launch"><source></source>
    <translation>Metti le barche di {name} sugli spazi {first} e {second}, contando dalla sorgente</translation></message>
  <message id="river.step.launched"><source></source>
    <translation>Le barche di {name} partono dagli spazi {first} e {second}, contando dalla sorgente</translation></message>
  <message id="river.step.mark-mastery"><source></source>
    <translation>Metti un gettone {colour:m} sui {vp} PV della Maestria {mastery}</translation></message>
  <message id="river.step.marker"><source></source>
    <translation>Metti un gettone del {name} sullo {spot}</translation></message>
  <message id="river.step.markers-at-hand"><source></source>
    <translation>Tieni a portata di mano i gettoni {colour:mp}, per il {name}</translation></message>
  <message id="river.step.markets"><source></source>
    <translation>Piazza i {count} Mercati Imperiali</translation></message>
  <message id="river.step.markets-laid"><source></source>
    <translation>I {count} Mercati Imperiali sono sul tabellone</translation></message>
  <message id="river.step.masteries"><source></source>
    <translation>Metti in gioco le Maestrie {masteries}</translation></message>
  <message id="river.step.masteries-laid"><source></source>
    <translation>Le Maestrie in gioco sono {masteries}</translation></message>
  <message id="river.step.mastery"><source></source>
    <translation>{name} rivendica la Maestria {mastery}: metti un gettone sui {vp} PV</translation></message>
  <message id="river.step.monk"><source></source>
    <translation>Aggiungi un gettone di {name} sul {building} nella {shore}</translation></message>
  <message id="river.step.no-build"><source></source>
    <translation>Nessuna Costruzione in questo turno</translation></message>
  <message id="river.step.no-delivery"><source></source>
    <translation>Nessuna Consegna in questo turno</translation></message>
  <message id="river.step.no-discard"><source></source>
    <translation>Nessuna tessera da scartare</translation></message>
  <message id="river.step.no-monk"><source></source>
    <translation>Il Monaco non piazza gettoni</translation></message>
  <message id="river.step.order"><source></source>
    <translation>Ordine di gioco: {names}</translation></message>
  <message id="river.step.person-builds"><source></source>
    <translation>{name} costruisce un {building} nella {shore}</translation></message>
  <message id="river.step.person-claims"><source></source>
    <translation>{name} rivendica la Maestria {mastery}, per {vp} PV</translation></message>
  <message id="river.step.person-delivers"><source></source>
    <translation>{name} consegna a un Avventore</translation></message>
  <message id="river.step.person-monk"><source></source>
    <translation>{name} consegna a un Monaco e marca un {building}</translation></message>
  <message id="river.step.person-monk-unplaced"><source></source>
    <translation>{name} consegna a un Monaco, senza piazzare gettoni</translation></message>
  <message id="river.step.person-sails"><source></source>
    <translation>{name} naviga e approda {stretch}</translation></message>
  <message id="river.step.person-serves"><source></source>
    <translation>{name} consegna: {card}</translation></message>
  <message id="river.step.person-takes-over"><source></source>
    <translation>{name} prende il posto del {former}</translation></message>
  <message id="river.step.put-building"><source></source>
    <translation>Metti il {building} nella Regione {region}, con un gettone {colour:m}</translation></message>
  <message id="river.step.put-ships"><source></source>
    <translation>Metti le barche {colour:fp} sugli spazi {first} e {second}, contando dalla sorgente</translation></message>
  <message id="river.step.recount"><source></source>
    <translation>I totali che seguono sostituiscono i precedenti</translation></message>
  <message id="river.step.refill" numerus="yes"><source></source>
    <translation>
      <numerusform>Fai scorrere la fila e aggiungi {n} tessera dell’Era {era}</numerusform>
      <numerusform>Fai scorrere la fila e aggiungi {n} tessere dell’Era {era}</numerusform>
    </translation></message>
  <message id="river.step.regions"><source></source>
    <translation>Metti una tessera punteggio in ogni Regione</translation></message>
  <message id="river.step.regions-random"><source></source>
    <translation>Metti a caso una tessera punteggio in ogni Regione</translation></message>
  <message id="river.step.reshuffle"><source></source>
    <translation>Gli scarti vengono mescolati in un nuovo mazzo</translation></message>
  <message id="river.step.return-emperor"><source></source>
    <translation>{name} restituisce quanto ha avuto dall’Imperatore</translation></message>
  <message id="river.step.return-vp"><source></source>
    <translation>{name} restituisce {vp} PV</translation></message>
  <message id="river.step.royal-ship"><source></source>
    <translation>Sostituisci la barca più arretrata del {name} con la Barca Reale</translation></message>
  <message id="river.step.sail" numerus="yes"><source></source>
    <translation>
      <numerusform>Fai avanzare di {n} spazio {ship}</numerusform>
      <numerusform>Fai avanzare di {n} spazi {ship}</numerusform>
    </translation></message>
  <message id="river.step.sail-round" numerus="yes"><source></source>
    <translation>
      <numerusform>Fai avanzare di {n} spazio {ship}, ripartendo dalla sorgente</numerusform>
      <numerusform>Fai avanzare di {n} spazi {ship}, ripartendo dalla sorgente</numerusform>
    </translation></message>
  <message id="river.step.score"><source></source>
    <translation>{name} totalizza {vp} PV</translation></message>
  <message id="river.step.second-marker"><source></source>
    <translation>Aggiungi un gettone {colour:m} sul {building} nella Regione {region}</translation></message>
  <message id="river.step.set-aside"><source></source>
    <translation>Metti da parte la carta {card}, fuori dal mazzo</translation></message>
  <message id="river.step.set-markers"><source></source>
    <translation>Metti i gettoni {colour:mp} su {vp} PV e sui tracciati influenza</translation></message>
  <message id="river.step.spot-marker"><source></source>
    <translation>Metti un gettone {colour:m} sullo {spot}</translation></message>
  <message id="river.step.stacks"><source></source>
    <translation>Impila {first} tessere dell’Era I e {second} dell’Era II, poi forma la fila</translation></message>
  <message id="river.step.starting-tiles"><source></source>
    <translation>Piazza {count} Tessere di Partenza</translation></message>
  <message id="river.step.starting-tiles-laid"><source></source>
    <translation>Le {count} Tessere di Partenza sono sul tabellone</translation></message>
  <message id="river.step.take-back"><source></source>
    <translation>Togli al {name} {gains}</translation></message>
  <message id="river.step.take-customers"><source></source>
    <translation>Metti {cards} accanto alla plancia del clan {colour:m}</translation></message>
  <message id="river.step.tile-left"><source></source>
    <translation>Metti un {building} rimasto nella {shore}</translation></message>
  <message id="river.stretch" numerus="yes"><source></source>
    <translation>
      <numerusform>Regione {regions}</numerusform>
      <numerusform>Regioni {regions}</numerusform>
    </translation></message>
  <message id="river.takeover.bot"><source></source>
    <translation>Subentra un bot…</translation></message>
  <message id="river.takeover.person"><source></source>
    <translation>Subentra una persona…</translation></message>
  <message id="river.then.close"><source></source>
    <translation>Maestrie e nuovo tiro dei dadi</translation></message>
  <message id="river.then.sail"><source></source>
    <translation>Navigazione e Consegna</translation></message>
  <message id="river.tile.owned"><source></source>
    <translation>{building}, bonus {bonus}; proprietario: {owner}; visitatore: {visitor}</translation></message>
  <message id="river.tile.unowned"><source></source>
    <translation>{building}: {visitor}</translation></message>
  <message id="river.topic.build"><source></source>
    <translation>Il {name} costruisce</translation></message>
  <message id="river.topic.column"><source></source>
    <translation>Colonna di Dadi BOT</translation></message>
  <message id="river.topic.deliver"><source></source>
    <translation>Il {name} consegna</translation></message>
  <message id="river.topic.last-tile"><source></source>
    <translation>Fine della partita</translation></message>
  <message id="river.topic.missed"><source></source>
    <translation>Mossa dimenticata</translation></message>
  <message id="river.topic.missed-by"><source></source>
    <translation>Mossa dimenticata di {name}</translation></message>
  <message id="river.turn-of"><source></source>
    <translation>Turno di {name}</translation></message>
  <message id="river.turn-of-bot"><source></source>
    <translation>Turno del {name}</translation></message>
  <message id="river.when"><source></source>
    <translation>Era {era} · Round {round}</translation></message>
  <message id="river.where.clear-figures"><source></source>
    <translation>Riponi anche le Merci e i gettoni, tranne quelli su Edifici e Maestrie: il resto ora è sullo schermo.</translation></message>
  <message id="river.where.equip-person"><source></source>
    <translation>In più: 2 Favori Divini, 2 carte Avventore e il dado del clan, da tirare subito.</translation></message>
  <message id="river.where.goods-limit"><source></source>
    <translation>Si tengono al massimo {most} Merci per tipo.</translation></message>
  <message id="river.where.influence"><source></source>
    <translation>Nelle Regioni da 1 a 6: {influence}.</translation></message>
  <message id="river.where.missed-gains"><source></source>
    <translation>Chi ha già preso la sua ricompensa non la riprende.</translation></message>
  <message id="river.where.shore.lower"><source></source>
    <translation>Riva {bank}, costo {cost}: quella più a valle.</translation></message>
  <message id="river.where.shore.only"><source></source>
    <translation>Riva {bank}, costo {cost}.</translation></message>
  <message id="river.where.shore.upper"><source></source>
    <translation>Riva {bank}, costo {cost}: quella più a monte.</translation></message>
  <message id="river.why.ability"><source></source>
    <translation>L’abilità della carta {card}.</translation></message>
  <message id="river.why.board-on-screen"><source></source>
    <translation>Dadi, Merci, influenza e PV del BOT restano sullo schermo.</translation></message>
  <message id="river.why.bonus"><source></source>
    <translation>Il bonus Costruzione della tessera.</translation></message>
  <message id="river.why.bot-first"><source></source>
    <translation>Comincia sempre un BOT.</translation></message>
  <message id="river.why.cheapest"><source></source>
    <translation>Il primo dado è un {region}: la tessera in fondo alla fila va sulla casella libera meno cara.</translation></message>
  <message id="river.why.cheapest-downriver"><source></source>
    <translation>Il primo dado è un {region}: tra le caselle libere meno care, questa è la più vicina alla fine del Fiume.</translation></message>
  <message id="river.why.cheapest-touched"><source></source>
    <translation>Il primo dado è un {region}: tra le caselle libere meno care, questa tocca una sua barca.</translation></message>
  <message id="river.why.column"><source></source>
    <translation>È la nuova Colonna, per il suo prossimo turno.</translation></message>
  <message id="river.why.customer-reward"><source></source>
    <translation>La ricompensa della carta {card}.</translation></message>
  <message id="river.why.deck"><source></source>
    <translation>Ogni BOT ne pesca una carta a turno.</translation></message>
  <message id="river.why.deck-empty"><source></source>
    <translation>Il mazzo degli Avventori era finito.</translation></message>
  <message id="river.why.emperor"><source></source>
    <translation>L’Imperatore paga la ricompensa del proprietario di ogni Edificio.</translation></message>
  <message id="river.why.emperor-early"><source></source>
    <translation>La visita dell’Imperatore è arrivata troppo presto.</translation></message>
  <message id="river.why.emperor-put-off"><source></source>
    <translation>Nella pila ci sono ancora tessere. L’Imperatore arriverà quando sarà finita.</translation></message>
  <message id="river.why.empty-koku" numerus="yes"><source></source>
    <translation><numerusform>{n} casella riva vuota dà Koku.</numerusform><numerusform>{n} caselle riva vuote danno Koku.</numerusform></translation></message>
  <message id="river.why.empty-shores"><source></source>
    <translation>Le quattro caselle riva accanto alla barca sono vuote.</translation></message>
  <message id="river.why.end-put-off"><source></source>
    <translation>Restano delle tessere, quindi {name} restituisce i {vp} PV dell’ultima.</translation></message>
  <message id="river.why.end-tile-and-bonus"><source></source>
    <translation>Il Favore della tessera in fondo alla fila e il bonus Costruzione.</translation></message>
  <message id="river.why.equip-bot"><source></source>
    <translation>Un BOT non riceve Koku, carte Avventore, gettoni Sole e Luna né il dado del clan.</translation></message>
  <message id="river.why.equip-person"><source></source>
    <translation>I Koku sono quelli di chi gioca per {seat}º. In più: 2 Favori Divini, 2 carte Avventore e il dado del clan, da tirare subito.</translation></message>
  <message id="river.why.era-1-empty"><source></source>
    <translation>L’ultima tessera dell’Era I è entrata nella fila.</translation></message>
  <message id="river.why.favour"><source></source>
    <translation>Il Favore vale come PV.</translation></message>
  <message id="river.why.first-noble"><source></source>
    <translation>Il primo Nobile porta con sé la Barca Reale.</translation></message>
  <message id="river.why.from-screen"><source></source>
    <translation>Finora era solo sullo schermo.</translation></message>
  <message id="river.why.game-ends"><source></source>
    <translation>Tutti hanno giocato l’ultimo turno.</translation></message>
  <message id="river.why.good-fewest"><source></source>
    <translation>Merce a scelta: {good}, quella di cui ha meno.</translation></message>
  <message id="river.why.good-leftmost"><source></source>
    <translation>Merce a scelta: {good}, la più a sinistra tra quelle di cui ha meno.</translation></message>
  <message id="river.why.journey-good"><source></source>
    <translation>La barca ha completato il viaggio.</translation></message>
  <message id="river.why.journey-tile"><source></source>
    <translation>Ogni viaggio completato fa scartare una tessera.</translation></message>
  <message id="river.why.lands"><source></source>
    <translation>Approda {stretch}.</translation></message>
  <message id="river.why.last-round"><source></source>
    <translation>L’ultima tessera dell’Era II è nella fila. Tutti tranne {name} giocano ancora un turno.</translation></message>
  <message id="river.why.last-tile"><source></source>
    <translation>Per aver fatto entrare l’ultima tessera.</translation></message>
  <message id="river.why.launch"><source></source>
    <translation>Un tiro di dado per ogni metà del Fiume. Lo spazio di partenza non dà ricompense.</translation></message>
  <message id="river.why.level-royal"><source></source>
    <translation>Il secondo dado è un {die}: le barche sono sullo stesso spazio, quindi si muove la Barca Reale.</translation></message>
  <message id="river.why.level-ships"><source></source>
    <translation>Il secondo dado è un {die}: le barche sono sullo stesso spazio, muovine una qualsiasi.</translation></message>
  <message id="river.why.market-at"><source></source>
    <translation>Regione {region}: {reward}.</translation></message>
  <message id="river.why.mastery"><source></source>
    <translation>Richiede {needs}. È la ricompensa più alta ancora libera.</translation></message>
  <message id="river.why.mastery-side"><source></source>
    <translation>Girale sul lato per {side}.</translation></message>
  <message id="river.why.mastery-side-laid"><source></source>
    <translation>Sono sul lato per {side}.</translation></message>
  <message id="river.why.mirrored"><source></source>
    <translation>Come giocato sul tavolo.</translation></message>
  <message id="river.why.missed"><source></source>
    <translation>Mossa dimenticata, registrata ora. I turni successivi restano come giocati.</translation></message>
  <message id="river.why.monk-none"><source></source>
    <translation>Nessun Edificio adatto ha un solo gettone.</translation></message>
  <message id="river.why.monk-other"><source></source>
    <translation>{card}: il gettone va su un Edificio avversario.</translation></message>
  <message id="river.why.monk-own"><source></source>
    <translation>{card}: il gettone va su un suo Edificio.</translation></message>
  <message id="river.why.monk.ask"><source></source>
    <translation>Lo hai scelto tu.</translation></message>
  <message id="river.why.monk.downriver"><source></source>
    <translation>È il più vicino alla fine del Fiume.</translation></message>
  <message id="river.why.monk.only"><source></source>
    <translation>È l’unico Edificio adatto con un solo gettone.</translation></message>
  <message id="river.why.monk.worth"><source></source>
    <translation>È quello che rende di più a un BOT; a parità, il più a valle.</translation></message>
  <message id="river.why.most-favour"><source></source>
    <translation>A parità di PV vince chi ha più Favore Divino. Un BOT non ne ha.</translation></message>
  <message id="river.why.most-vp"><source></source>
    <translation>Vince chi ha più Punti Vittoria.</translation></message>
  <message id="river.why.newcomer"><source></source>
    <translation>È un’ipotesi: un BOT non ne ha, quindi chi subentra riceve la dotazione iniziale di quel posto.</translation></message>
  <message id="river.why.no-cards"><source></source>
    <translation>Il mazzo e gli scarti sono entrambi vuoti.</translation></message>
  <message id="river.why.no-deliveries"><source></source>
    <translation>Durante la partita non è stata inserita nessuna Consegna.</translation></message>
  <message id="river.why.no-koku"><source></source>
    <translation>Un BOT non prende Koku.</translation></message>
  <message id="river.why.no-ship-beside"><source></source>
    <translation>Il primo dado è un {region}: nessuna barca del BOT tocca la Regione {region}.</translation></message>
  <message id="river.why.not-last-tile"><source></source>
    <translation>L’ultima tessera l’ha fatta entrare un altro giocatore.</translation></message>
  <message id="river.why.only-ship"><source></source>
    <translation>L’altra barca non può arrivarci.</translation></message>
  <message id="river.why.owner"><source></source>
    <translation>Ricompense del proprietario per l’approdo.</translation></message>
  <message id="river.why.pays"><source></source>
    <translation>{building} nella Regione {region}: {reward}.</translation></message>
  <message id="river.why.pays-twice"><source></source>
    <translation>{building} nella Regione {region}, con due gettoni: due volte {reward}.</translation></message>
  <message id="river.why.person-monk"><source></source>
    <translation>D’ora in poi anche questo gettone riceve la ricompensa del proprietario.</translation></message>
  <message id="river.why.rear-ship"><source></source>
    <translation>Il secondo dado è un {die}: si muove la barca più lontana dalla fine del Fiume.</translation></message>
  <message id="river.why.recount"><source></source>
    <translation>Dopo una correzione, punteggi e vincitore vengono ricalcolati.</translation></message>
  <message id="river.why.region-delivered"><source></source>
    <translation>Il terzo dado è un {region}: gli Avventori della Regione {region} sono già stati serviti tutti.</translation></message>
  <message id="river.why.region-differs"><source></source>
    <translation>Il terzo dado è un {region}: la carta non è della Regione {region}.</translation></message>
  <message id="river.why.region-full"><source></source>
    <translation>Il primo dado è un {region}: la Regione {region} non ha caselle riva libere.</translation></message>
  <message id="river.why.region-matches"><source></source>
    <translation>Il terzo dado è un {region}: la Regione corrisponde, e un BOT non paga Merci.</translation></message>
  <message id="river.why.region-side"><source></source>
    <translation>Con un BOT si usa sempre il lato per 3–4 giocatori.</translation></message>
  <message id="river.why.regions"><source></source>
    <translation>Dalla Regione 1 alla 6: {tiles}.</translation></message>
  <message id="river.why.row-empty"><source></source>
    <translation>La fila degli Edifici è vuota.</translation></message>
  <message id="river.why.score"><source></source>
    <translation>{play} in partita, {regions} dalle Regioni, {customers} dagli Avventori.</translation></message>
  <message id="river.why.score-goods"><source></source>
    <translation>{vp} dalle Merci, {each} per ogni tris di Merci diverse.</translation></message>
  <message id="river.why.seat-koku"><source></source>
    <translation>I Koku sono quelli di chi gioca per {seat}º.</translation></message>
  <message id="river.why.shared-win"><source></source>
    <translation>Parità di PV e di Favore Divino.</translation></message>
  <message id="river.why.spot.artisan"><source></source>
    <translation>A fine partita un Artigiano vale 1 PV ogni 3 Merci.</translation></message>
  <message id="river.why.spot.elder"><source></source>
    <translation>A fine partita i PV di quella Regione valgono doppio.</translation></message>
  <message id="river.why.spot.merchant"><source></source>
    <translation>È il suo primo Mercante.</translation></message>
  <message id="river.why.stack-empty"><source></source>
    <translation>La pila è finita.</translation></message>
  <message id="river.why.stack-left" numerus="yes"><source></source>
    <translation>
      <numerusform>Nella pila ne resta {n}.</numerusform>
      <numerusform>Nella pila ne restano {n}.</numerusform>
    </translation></message>
  <message id="river.why.stacks"><source></source>
    <translation>Prendile a caso, come in una partita a {players} giocatori. Le prime {row} dell’Era I formano la fila.</translation></message>
  <message id="river.why.takeover"><source></source>
    <translation>Restano invariati ordine di gioco, pezzi, Avventori, influenza e PV.</translation></message>
  <message id="river.why.tile-at"><source></source>
    <translation>{building}: {shore}.</translation></message>
  <message id="river.why.tile-left"><source></source>
    <translation>Non restano tessere di altro tipo.</translation></message>
  <message id="river.why.track"><source></source>
    <translation>Raggiunge {at} di influenza nella Regione {region}: il tracciato dà {reward}.</translation></message>
  <message id="river.why.track-full"><source></source>
    <translation>Il tracciato della Regione {region} finisce a {limit}.</translation></message>
  <message id="river.why.visitor"><source></source>
    <translation>Ricompense del visitatore: {buildings}.</translation></message>
  <message id="river.winner" numerus="yes"><source></source>
    <translation>
      <numerusform>Vince {names}</numerusform>
      <numerusform>Vincono {names}</numerusform>
    </translation></message>
  <message id="river.you.ask-count-right"><source></source>
    <translation>Sei a {vp} PV?</translation></message>
  <message id="river.you.ask-customers"><source></source>
    <translation>Quali Avventori hai servito?</translation></message>
  <message id="river.you.ask-goods"><source></source>
    <translation>Quali Merci hai?</translation></message>
  <message id="river.you.ask-influence"><source></source>
    <translation>La tua influenza</translation></message>
  <message id="river.you.ask-leftovers"><source></source>
    <translation>Che cosa ti resta?</translation></message>
  <message id="river.you.ask-lower-ship"><source></source>
    <translation>Da dove parte la tua barca a valle?</translation></message>
  <message id="river.you.ask-missed"><source></source>
    <translation>Quale mossa hai dimenticato?</translation></message>
  <message id="river.you.ask-person"><source></source>
    <translation>Che cosa hai fatto?</translation></message>
  <message id="river.you.ask-person-tile"><source></source>
    <translation>Quale tessera hai costruito?</translation></message>
  <message id="river.you.ask-upper-ship"><source></source>
    <translation>Da dove parte la tua barca a monte?</translation></message>
  <message id="river.you.ask-vp"><source></source>
    <translation>Quanti PV hai?</translation></message>
  <message id="river.you.back-collect"><source></source>
    <translation>Restituisci {gains}.</translation></message>
  <message id="river.you.back-mastery"><source></source>
    <translation>Togli il tuo gettone dalla Maestria {mastery}, dove valeva {vp} PV.</translation></message>
  <message id="river.you.back-monk"><source></source>
    <translation>Togli il tuo secondo gettone dal {building} nella {shore}.</translation></message>
  <message id="river.you.back-person-build"><source></source>
    <translation>Se ritiri davvero la mossa, libera la casella nella {shore}.</translation></message>
  <message id="river.you.back-person-delivery"><source></source>
    <translation>Se ritiri davvero la mossa, l’Avventore ti torna in mano.</translation></message>
  <message id="river.you.back-person-sail"><source></source>
    <translation>Se ritiri davvero la mossa, la barca torna sullo {space}.</translation></message>
  <message id="river.you.called"><source></source>
    <translation>te</translation></message>
  <message id="river.you.claims"><source></source>
    <translation>Maestria per te</translation></message>
  <message id="river.you.doing-last-turn"><source></source>
    <translation>Il tuo ultimo turno</translation></message>
  <message id="river.you.new-order" numerus="yes"><source></source>
    <translation>
      <numerusform>Prima gioca il {names}, poi tocca a te.</numerusform>
      <numerusform>Prima giocano {names}, poi tocca a te.</numerusform>
    </translation></message>
  <message id="river.you.share-win"><source></source>
    <translation>Vinci a pari merito con {names}</translation></message>
  <message id="river.you.step-bot-takes-over"><source></source>
    <translation>Il {name} prende il tuo posto</translation></message>
  <message id="river.you.step-collect"><source></source>
    <translation>Prendi {gains}</translation></message>
  <message id="river.you.step-equip-person"><source></source>
    <translation>Prendi il clan {clan}, {koku} Koku e una Merce per tipo</translation></message>
  <message id="river.you.step-journey-choice"><source></source>
    <translation>Per il viaggio prendi {koku} Koku o una Merce a scelta</translation></message>
  <message id="river.you.step-launch"><source></source>
    <translation>Metti le tue barche sugli spazi {first} e {second}, contando dalla sorgente</translation></message>
  <message id="river.you.step-launched"><source></source>
    <translation>Le tue barche partono dagli spazi {first} e {second}, contando dalla sorgente</translation></message>
  <message id="river.you.step-mastery"><source></source>
    <translation>Rivendichi la Maestria {mastery}: metti un gettone sui {vp} PV</translation></message>
  <message id="river.you.step-monk"><source></source>
    <translation>Aggiungi un tuo gettone sul {building} nella {shore}</translation></message>
  <message id="river.you.step-order" numerus="yes"><source></source>
    <translation>
      <numerusform>Prima gioca il {names}, poi tocca a te</numerusform>
      <numerusform>Prima giocano {names}, poi tocca a te</numerusform>
    </translation></message>
  <message id="river.you.step-person-builds"><source></source>
    <translation>Hai costruito un {building} nella {shore}</translation></message>
  <message id="river.you.step-person-claims"><source></source>
    <translation>Hai rivendicato la Maestria {mastery}, per {vp} PV</translation></message>
  <message id="river.you.step-person-delivers"><source></source>
    <translation>Hai servito un Avventore</translation></message>
  <message id="river.you.step-person-monk"><source></source>
    <translation>Hai servito un Monaco e marcato un {building}</translation></message>
  <message id="river.you.step-person-monk-unplaced"><source></source>
    <translation>Hai servito un Monaco, senza piazzare gettoni</translation></message>
  <message id="river.you.step-person-sails"><source></source>
    <translation>La tua barca è approdata {stretch}</translation></message>
  <message id="river.you.step-person-serves"><source></source>
    <translation>Hai consegnato: {card}</translation></message>
  <message id="river.you.step-person-takes-over"><source></source>
    <translation>Prendi il posto del {former}</translation></message>
  <message id="river.you.step-return-emperor"><source></source>
    <translation>Restituisci quanto hai avuto dall’Imperatore</translation></message>
  <message id="river.you.step-return-vp"><source></source>
    <translation>Restituisci {vp} PV</translation></message>
  <message id="river.you.step-score"><source></source>
    <translation>Totalizzi {vp} PV</translation></message>
  <message id="river.you.subject"><source></source>
    <translation>tu</translation></message>
  <message id="river.you.topic-missed-by"><source></source>
    <translation>La tua mossa dimenticata</translation></message>
  <message id="river.you.turn-of"><source></source>
    <translation>Il tuo turno</translation></message>
  <message id="river.you.why-end-put-off"><source></source>
    <translation>Restano delle tessere, quindi restituisci i {vp} PV dell’ultima.</translation></message>
  <message id="river.you.win"><source></source>
    <translation>Hai vinto</translation></message>
</context>
</TS>
