<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="battle.automatic"><source></source>
    <translation>automatici: {count}</translation></message>
  <message id="battle.dice" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} dado</numerusform>
      <numerusform>{n} dadi</numerusform>
    </translation></message>
  <message id="battle.faces.change"><source></source>
    <translation>Cambia le facce dei dadi</translation></message>
  <message id="battle.faces.enter"><source></source>
    <translation>Indica le facce dei tuoi dadi, e li tirerà l’app</translation></message>
  <message id="battle.hits" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} colpo</numerusform>
      <numerusform>{n} colpi</numerusform>
    </translation></message>
  <message id="battle.idle" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} sdraiata</numerusform>
      <numerusform>{n} sdraiate</numerusform>
    </translation></message>
  <message id="battle.land"><source></source>
    <translation>Battaglia Terrestre</translation></message>
  <message id="battle.naval"><source></source>
    <translation>Battaglia Navale</translation></message>
  <message id="battle.no-roll"><source></source>
    <translation>Non tira</translation></message>
  <message id="battle.number"><source></source>
    <translation>Battaglia {number} di questo turno</translation></message>
  <message id="battle.retreated"><source></source>
    <translation>In ritirata</translation></message>
  <message id="battle.round"><source></source>
    <translation>Round {number}</translation></message>
  <message id="battle.side"><source></source>
    <translation>{side}: ne restano {left} su {start}</translation></message>
  <message id="battle.waiting"><source></source>
    <translation>I dadi non sono ancora stati tirati</translation></message>
  <message id="battle.winner"><source></source>
    <translation>Vince</translation></message>
  <message id="mat.army"><source></source>
    <translation>Esercito</translation></message>
  <message id="mat.army.capacity"><source></source>
    <translation>{place} · CEM {capacity}</translation></message>
  <message id="mat.army.lying" numerus="yes"><source></source>
    <translation>
      <numerusform>sdraiata</numerusform>
      <numerusform>sdraiate</numerusform>
    </translation></message>
  <message id="mat.army.off-map"><source></source>
    <translation>Fuori mappa</translation></message>
  <message id="mat.army.on-map"><source></source>
    <translation>Sulla mappa</translation></message>
  <message id="mat.at-war"><source></source>
    <translation>In Guerra</translation></message>
  <message id="mat.authority"><source></source>
    <translation>Autorità</translation></message>
  <message id="mat.bond.active"><source></source>
    <translation>{name} (Alleanza Attiva)</translation></message>
  <message id="mat.bond.balance"><source></source>
    <translation>{name} (Entrata Fiscale: +{taken} occupata dal Bot, −{lost} persa contro questo Nemico)</translation></message>
  <message id="mat.bond.overrun"><source></source>
    <translation>{name} (tutte le Province Occupate)</translation></message>
  <message id="mat.bonus.influence"><source></source>
    <translation>+{count} Influenza</translation></message>
  <message id="mat.bonus.land"><source></source>
    <translation>+{count} dado Fanteria</translation></message>
  <message id="mat.bonus.naval"><source></source>
    <translation>+{count} dado navale</translation></message>
  <message id="mat.bonus.siege"><source></source>
    <translation>Assedio ×{count}</translation></message>
  <message id="mat.bonus.unrest"><source></source>
    <translation>−{count} Agitazione</translation></message>
  <message id="mat.card"><source></source>
    <translation>Carta in gioco</translation></message>
  <message id="mat.card.at-war"><source></source>
    <translation>in Guerra</translation></message>
  <message id="mat.card.legend"><source></source>
    <translation>Il numero è il costo in PB. Le spade rosse indicano l’Azione Guerra, e − il mazzo Azione da cui scartare.</translation></message>
  <message id="mat.card.none"><source></source>
    <translation>Nessuna carta pescata</translation></message>
  <message id="mat.count.cardinals"><source></source>
    <translation>Cardinali</translation></message>
  <message id="mat.count.colonial_towns"><source></source>
    <translation>Colonie</translation></message>
  <message id="mat.count.colonists"><source></source>
    <translation>Coloni</translation></message>
  <message id="mat.count.cores"><source></source>
    <translation>Chiave</translation></message>
  <message id="mat.count.influence"><source></source>
    <translation>Influenza</translation></message>
  <message id="mat.count.milestones"><source></source>
    <translation>Traguardi</translation></message>
  <message id="mat.count.occupied"><source></source>
    <translation>Occupate</translation></message>
  <message id="mat.count.rebels"><source></source>
    <translation>Ribelli</translation></message>
  <message id="mat.count.ships"><source></source>
    <translation>Navi</translation></message>
  <message id="mat.count.unrest"><source></source>
    <translation>Agitazione</translation></message>
  <message id="mat.crusade"><source></source>
    <translation>Crociata</translation></message>
  <message id="mat.curia"><source></source>
    <translation>Curia</translation></message>
  <message id="mat.defending"><source></source>
    <translation>Difensore</translation></message>
  <message id="mat.emperor"><source></source>
    <translation>Imperatore · {authority}</translation></message>
  <message id="mat.empire"><source></source>
    <translation>Impero</translation></message>
  <message id="mat.event"><source></source>
    <translation>Evento</translation></message>
  <message id="mat.excommunication"><source></source>
    <translation>Scomunica</translation></message>
  <message id="mat.forces"><source></source>
    <translation>Forze</translation></message>
  <message id="mat.hre"><source></source>
    <translation>SRI</translation></message>
  <message id="mat.idea.administrative"><source></source>
    <translation>Ammin.</translation></message>
  <message id="mat.idea.diplomatic"><source></source>
    <translation>Diplom.</translation></message>
  <message id="mat.idea.military"><source></source>
    <translation>Militari</translation></message>
  <message id="mat.idea.quest"><source></source>
    <translation>Quest</translation></message>
  <message id="mat.ideas"><source></source>
    <translation>Idee</translation></message>
  <message id="mat.last-node"><source></source>
    <translation>ultimo Nodo</translation></message>
  <message id="mat.list.allies"><source></source>
    <translation>Alleati</translation></message>
  <message id="mat.list.marriages"><source></source>
    <translation>Matrimoni</translation></message>
  <message id="mat.list.merchant"><source></source>
    <translation>Mercante</translation></message>
  <message id="mat.list.truces"><source></source>
    <translation>Tregue</translation></message>
  <message id="mat.list.wars"><source></source>
    <translation>Guerre</translation></message>
  <message id="mat.manpower.free"><source></source>
    <translation>libera, su {total}</translation></message>
  <message id="mat.no-player"><source></source>
    <translation>Nessun RG</translation></message>
  <message id="mat.none.allies"><source></source>
    <translation>nessuno</translation></message>
  <message id="mat.none.card"><source></source>
    <translation>nessuna</translation></message>
  <message id="mat.none.claims"><source></source>
    <translation>nessuna</translation></message>
  <message id="mat.none.marriages"><source></source>
    <translation>nessuno</translation></message>
  <message id="mat.none.truces"><source></source>
    <translation>nessuna</translation></message>
  <message id="mat.none.wars"><source></source>
    <translation>nessuna</translation></message>
  <message id="mat.not-passed"><source></source>
    <translation>Passa</translation></message>
  <message id="mat.notes.none"><source></source>
    <translation>Clicca per scrivere ciò che vuoi ritrovare la prossima volta.</translation></message>
  <message id="mat.on-map"><source></source>
    <translation>in mappa</translation></message>
  <message id="mat.order"><source></source>
    <translation>Ordine di Turno</translation></message>
  <message id="mat.pack.ending"><source></source>
    <translation>Ultimi Turni della Fase Azioni</translation></message>
  <message id="mat.pack.in-turn"><source></source>
    <translation>A metà Turno</translation></message>
  <message id="mat.pack.map"><source></source>
    <translation>La mappa</translation></message>
  <message id="mat.pack.map.against"><source></source>
    <translation>{what}, contro {realm:il}</translation></message>
  <message id="mat.pack.map.area"><source></source>
    <translation>Aree</translation></message>
  <message id="mat.pack.map.beside"><source></source>
    <translation>Accanto alla mappa</translation></message>
  <message id="mat.pack.map.blocked"><source></source>
    <translation>bloccata</translation></message>
  <message id="mat.pack.map.crusader"><source></source>
    <translation>Partecipa alla Crociata</translation></message>
  <message id="mat.pack.map.disputed"><source></source>
    <translation>{name} (Successione Contesa)</translation></message>
  <message id="mat.pack.map.dynamic"><source></source>
    <translation>Segnalino di RNG Dinamico {realm:di}</translation></message>
  <message id="mat.pack.map.free"><source></source>
    <translation>Non è più un Vassallo</translation></message>
  <message id="mat.pack.map.no-empire"><source></source>
    <translation>Le sue regole non si applicano</translation></message>
  <message id="mat.pack.map.node"><source></source>
    <translation>Nodi Commerciali</translation></message>
  <message id="mat.pack.map.note"><source></source>
    <translation>A righe: occupata. «?»: ultimo dato noto. Le province che non compaiono negli elenchi sono come stampate sul tabellone. I pezzi delle persone sono gli ultimi noti all’app: controllali prima di liberare il tavolo.</translation></message>
  <message id="mat.pack.map.of"><source></source>
    <translation>{name} – {what}</translation></message>
  <message id="mat.pack.map.owner"><source></source>
    <translation>Proprietà {realm:di}</translation></message>
  <message id="mat.pack.map.realm"><source></source>
    <translation>Regni</translation></message>
  <message id="mat.pack.map.sea"><source></source>
    <translation>Zone di Mare</translation></message>
  <message id="mat.pack.map.stand-ins"><source></source>
    <translation>due Città Piccole al posto di una Grande</translation></message>
  <message id="mat.pack.map.total.prestige"><source></source>
    <translation>Prestigio</translation></message>
  <message id="mat.pack.map.total.strength"><source></source>
    <translation>Unità e Manodopera disponibile</translation></message>
  <message id="mat.pack.map.total.unrest"><source></source>
    <translation>Agitazione</translation></message>
  <message id="mat.pack.map.town.large"><source></source>
    <translation>Città Grande</translation></message>
  <message id="mat.pack.map.town.small"><source></source>
    <translation>Città Piccola</translation></message>
  <message id="mat.pack.map.trade-cards"><source></source>
    <translation>Carte Commercio aggiunte</translation></message>
  <message id="mat.pack.map.vacant"><source></source>
    <translation>Senza proprietario</translation></message>
  <message id="mat.pack.map.vassal.large"><source></source>
    <translation>Vassallo grande</translation></message>
  <message id="mat.pack.map.vassal.small"><source></source>
    <translation>Vassallo piccolo</translation></message>
  <message id="mat.pack.passes"><source></source>
    <translation>Ordine di chi ha passato</translation></message>
  <message id="mat.pack.pile.draw"><source></source>
    <translation>Mazzo ({count})</translation></message>
  <message id="mat.pack.pile.focus"><source></source>
    <translation>Da parte per i Focus ({count})</translation></message>
  <message id="mat.pack.pile.out"><source></source>
    <translation>Fuori fino a fine Era ({count})</translation></message>
  <message id="mat.pack.pile.removed"><source></source>
    <translation>Rimosse per l’Era ({count})</translation></message>
  <message id="mat.pack.pile.used"><source></source>
    <translation>Usate nel Round ({count})</translation></message>
  <message id="mat.pack.table"><source></source>
    <translation>Il tavolo</translation></message>
  <message id="mat.page.battle"><source></source>
    <translation>Battaglia</translation></message>
  <message id="mat.page.chart"><source></source>
    <translation>Tabella Bersaglio</translation></message>
  <message id="mat.page.forces"><source></source>
    <translation>Forze</translation></message>
  <message id="mat.page.mat"><source></source>
    <translation>Plancia</translation></message>
  <message id="mat.page.realm"><source></source>
    <translation>Regno</translation></message>
  <message id="mat.page.round"><source></source>
    <translation>Round</translation></message>
  <message id="mat.page.scores"><source></source>
    <translation>Punteggi</translation></message>
  <message id="mat.passed"><source></source>
    <translation>{order}º a passare</translation></message>
  <message id="mat.person"><source></source>
    <translation>Persona</translation></message>
  <message id="mat.pile.discards"><source></source>
    <translation>Usate</translation></message>
  <message id="mat.pile.draw"><source></source>
    <translation>Mazzo</translation></message>
  <message id="mat.pile.focus"><source></source>
    <translation>Focus</translation></message>
  <message id="mat.pile.removed"><source></source>
    <translation>Tolte</translation></message>
  <message id="mat.power"><source></source>
    <translation>Potere Bot</translation></message>
  <message id="mat.power.power"><source></source>
    <translation>Disponibile</translation></message>
  <message id="mat.power.spent"><source></source>
    <translation>Speso</translation></message>
  <message id="mat.power.supply"><source></source>
    <translation>Riserva</translation></message>
  <message id="mat.score.alliances"><source></source>
    <translation>Alleanze</translation></message>
  <message id="mat.score.cores"><source></source>
    <translation>Chiave</translation></message>
  <message id="mat.score.curia"><source></source>
    <translation>Curia</translation></message>
  <message id="mat.score.empire"><source></source>
    <translation>Impero</translation></message>
  <message id="mat.score.entered"><source></source>
    <translation>Totale inserito dal giocatore</translation></message>
  <message id="mat.score.marriages"><source></source>
    <translation>Matrimoni</translation></message>
  <message id="mat.score.occupied"><source></source>
    <translation>Occupate</translation></message>
  <message id="mat.score.prestige"><source></source>
    <translation>Prestigio</translation></message>
  <message id="mat.score.tax"><source></source>
    <translation>Entrata</translation></message>
  <message id="mat.settings.battle-dice"><source></source>
    <translation>Dadi Battaglia</translation></message>
  <message id="mat.settings.difficulty"><source></source>
    <translation>Difficoltà</translation></message>
  <message id="mat.settings.options"><source></source>
    <translation>Opzioni</translation></message>
  <message id="mat.settings.rulings"><source></source>
    <translation>Varianti</translation></message>
  <message id="mat.uncontested"><source></source>
    <translation>Incontestato</translation></message>
</context>
</TS>
