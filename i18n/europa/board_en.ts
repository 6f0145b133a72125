<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="battle.automatic"><source></source>
    <translation>{count} automatic</translation></message>
  <message id="battle.dice" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} die</numerusform>
      <numerusform>{n} dice</numerusform>
    </translation></message>
  <message id="battle.faces.change"><source></source>
    <translation>Change the dice’s faces</translation></message>
  <message id="battle.faces.enter"><source></source>
    <translation>Enter your dice’s faces, and Plancia can roll them</translation></message>
  <message id="battle.hits" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} hit</numerusform>
      <numerusform>{n} hits</numerusform>
    </translation></message>
  <message id="battle.idle" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} lying down</numerusform>
      <numerusform>{n} lying down</numerusform>
    </translation></message>
  <message id="battle.land"><source></source>
    <translation>Land battle</translation></message>
  <message id="battle.naval"><source></source>
    <translation>Naval battle</translation></message>
  <message id="battle.no-roll"><source></source>
    <translation>Does not roll</translation></message>
  <message id="battle.number"><source></source>
    <translation>Battle {number} of this turn</translation></message>
  <message id="battle.retreated"><source></source>
    <translation>Retreated</translation></message>
  <message id="battle.round"><source></source>
    <translation>Round {number}</translation></message>
  <message id="battle.side"><source></source>
    <translation>{side}: {left} left of {start}</translation></message>
  <message id="battle.waiting"><source></source>
    <translation>No dice rolled yet</translation></message>
  <message id="battle.winner"><source></source>
    <translation>Winner</translation></message>
  <message id="mat.army"><source></source>
    <translation>Army</translation></message>
  <message id="mat.army.capacity"><source></source>
    <translation>{place} · MAC {capacity}</translation></message>
  <message id="mat.army.lying" numerus="yes"><source></source>
    <translation>
      <numerusform>lying</numerusform>
      <numerusform>lying</numerusform>
    </translation></message>
  <message id="mat.army.off-map"><source></source>
    <translation>Off the map</translation></message>
  <message id="mat.army.on-map"><source></source>
    <translation>On the map</translation></message>
  <message id="mat.at-war"><source></source>
    <translation>At war</translation></message>
  <message id="mat.authority"><source></source>
    <translation>Authority</translation></message>
  <message id="mat.bond.active"><source></source>
    <translation>{name} (active)</translation></message>
  <message id="mat.bond.balance"><source></source>
    <translation>{name} (Tax Value: +{taken} occupied by the bot, −{lost} lost to this enemy)</translation></message>
  <message id="mat.bond.overrun"><source></source>
    <translation>{name} (every province occupied)</translation></message>
  <message id="mat.bonus.influence"><source></source>
    <translation>+{count} Influence</translation></message>
  <message id="mat.bonus.land"><source></source>
    <translation>+{count} infantry die</translation></message>
  <message id="mat.bonus.naval"><source></source>
    <translation>+{count} naval die</translation></message>
  <message id="mat.bonus.siege"><source></source>
    <translation>Siege ×{count}</translation></message>
  <message id="mat.bonus.unrest"><source></source>
    <translation>−{count} Unrest</translation></message>
  <message id="mat.card"><source></source>
    <translation>Card in play</translation></message>
  <message id="mat.card.at-war"><source></source>
    <translation>at war</translation></message>
  <message id="mat.card.legend"><source></source>
    <translation>The number is the cost in BP. Red swords mark the War action, and − the Action deck to discard from.</translation></message>
  <message id="mat.card.none"><source></source>
    <translation>No card drawn</translation></message>
  <message id="mat.count.cardinals"><source></source>
    <translation>Cardinals</translation></message>
  <message id="mat.count.colonial_towns"><source></source>
    <translation>Colonies</translation></message>
  <message id="mat.count.colonists"><source></source>
    <translation>Colonists</translation></message>
  <message id="mat.count.cores"><source></source>
    <translation>Cores</translation></message>
  <message id="mat.count.influence"><source></source>
    <translation>Influence</translation></message>
  <message id="mat.count.milestones"><source></source>
    <translation>Milestones</translation></message>
  <message id="mat.count.occupied"><source></source>
    <translation>Occupied</translation></message>
  <message id="mat.count.rebels"><source></source>
    <translation>Rebels</translation></message>
  <message id="mat.count.ships"><source></source>
    <translation>Ships</translation></message>
  <message id="mat.count.unrest"><source></source>
    <translation>Unrest</translation></message>
  <message id="mat.crusade"><source></source>
    <translation>Crusade</translation></message>
  <message id="mat.curia"><source></source>
    <translation>Curia</translation></message>
  <message id="mat.defending"><source></source>
    <translation>Defending</translation></message>
  <message id="mat.emperor"><source></source>
    <translation>Emperor · {authority}</translation></message>
  <message id="mat.empire"><source></source>
    <translation>Empire</translation></message>
  <message id="mat.event"><source></source>
    <translation>Event</translation></message>
  <message id="mat.excommunication"><source></source>
    <translation>Excommunicated</translation></message>
  <message id="mat.forces"><source></source>
    <translation>Forces</translation></message>
  <message id="mat.hre"><source></source>
    <translation>HRE</translation></message>
  <message id="mat.idea.administrative"><source></source>
    <translation>Admin</translation></message>
  <message id="mat.idea.diplomatic"><source></source>
    <translation>Diplo</translation></message>
  <message id="mat.idea.military"><source></source>
    <translation>Military</translation></message>
  <message id="mat.idea.quest"><source></source>
    <translation>Quest</translation></message>
  <message id="mat.ideas"><source></source>
    <translation>Ideas</translation></message>
  <message id="mat.last-node"><source></source>
    <translation>last node</translation></message>
  <message id="mat.list.allies"><source></source>
    <translation>Allies</translation></message>
  <message id="mat.list.marriages"><source></source>
    <translation>Marriages</translation></message>
  <message id="mat.list.merchant"><source></source>
    <translation>Merchant</translation></message>
  <message id="mat.list.truces"><source></source>
    <translation>Truces</translation></message>
  <message id="mat.list.wars"><source></source>
    <translation>Wars</translation></message>
  <message id="mat.manpower.free"><source></source>
    <translation>free, of {total}</translation></message>
  <message id="mat.no-player"><source></source>
    <translation>No player</translation></message>
  <message id="mat.none.allies"><source></source>
    <translation>none</translation></message>
  <message id="mat.none.card"><source></source>
    <translation>none</translation></message>
  <message id="mat.none.claims"><source></source>
    <translation>none</translation></message>
  <message id="mat.none.marriages"><source></source>
    <translation>none</translation></message>
  <message id="mat.none.truces"><source></source>
    <translation>none</translation></message>
  <message id="mat.none.wars"><source></source>
    <translation>none</translation></message>
  <message id="mat.not-passed"><source></source>
    <translation>Pass</translation></message>
  <message id="mat.notes.none"><source></source>
    <translation>Click to write what you want to find here next time.</translation></message>
  <message id="mat.on-map"><source></source>
    <translation>on map</translation></message>
  <message id="mat.order"><source></source>
    <translation>Turn order</translation></message>
  <message id="mat.pack.ending"><source></source>
    <translation>Last turns of the Action phase</translation></message>
  <message id="mat.pack.in-turn"><source></source>
    <translation>In mid-turn</translation></message>
  <message id="mat.pack.map"><source></source>
    <translation>The map</translation></message>
  <message id="mat.pack.map.against"><source></source>
    <translation>{what}, against {realm:the}</translation></message>
  <message id="mat.pack.map.area"><source></source>
    <translation>Areas</translation></message>
  <message id="mat.pack.map.beside"><source></source>
    <translation>Beside the map</translation></message>
  <message id="mat.pack.map.blocked"><source></source>
    <translation>blocked</translation></message>
  <message id="mat.pack.map.crusader"><source></source>
    <translation>On the Crusade</translation></message>
  <message id="mat.pack.map.disputed"><source></source>
    <translation>{name} (Disputed Succession)</translation></message>
  <message id="mat.pack.map.dynamic"><source></source>
    <translation>Dynamic NPR token of {realm:the}</translation></message>
  <message id="mat.pack.map.free"><source></source>
    <translation>No longer a vassal</translation></message>
  <message id="mat.pack.map.no-empire"><source></source>
    <translation>Its rules do not apply</translation></message>
  <message id="mat.pack.map.node"><source></source>
    <translation>Trade Nodes</translation></message>
  <message id="mat.pack.map.note"><source></source>
    <translation>Stripes: occupied. “?”: last known. A province that the lists leave out is as printed on the board. People’s pieces are as Plancia last knew them: check them before you clear the table.</translation></message>
  <message id="mat.pack.map.of"><source></source>
    <translation>{name} – {what}</translation></message>
  <message id="mat.pack.map.owner"><source></source>
    <translation>Owned by {realm:the}</translation></message>
  <message id="mat.pack.map.realm"><source></source>
    <translation>Realms</translation></message>
  <message id="mat.pack.map.sea"><source></source>
    <translation>Sea Zones</translation></message>
  <message id="mat.pack.map.stand-ins"><source></source>
    <translation>two Small Towns for a Large one</translation></message>
  <message id="mat.pack.map.total.prestige"><source></source>
    <translation>Prestige</translation></message>
  <message id="mat.pack.map.total.strength"><source></source>
    <translation>Units and available Manpower</translation></message>
  <message id="mat.pack.map.total.unrest"><source></source>
    <translation>Unrest</translation></message>
  <message id="mat.pack.map.town.large"><source></source>
    <translation>Large Town</translation></message>
  <message id="mat.pack.map.town.small"><source></source>
    <translation>Small Town</translation></message>
  <message id="mat.pack.map.trade-cards"><source></source>
    <translation>Trade cards added</translation></message>
  <message id="mat.pack.map.vacant"><source></source>
    <translation>No owner</translation></message>
  <message id="mat.pack.map.vassal.large"><source></source>
    <translation>large Vassal token</translation></message>
  <message id="mat.pack.map.vassal.small"><source></source>
    <translation>small Vassal token</translation></message>
  <message id="mat.pack.passes"><source></source>
    <translation>Order of passing</translation></message>
  <message id="mat.pack.pile.draw"><source></source>
    <translation>Deck ({count})</translation></message>
  <message id="mat.pack.pile.focus"><source></source>
    <translation>Set aside for Focus ({count})</translation></message>
  <message id="mat.pack.pile.out"><source></source>
    <translation>Out until the Age ends ({count})</translation></message>
  <message id="mat.pack.pile.removed"><source></source>
    <translation>Removed for this Age ({count})</translation></message>
  <message id="mat.pack.pile.used"><source></source>
    <translation>Used this round ({count})</translation></message>
  <message id="mat.pack.table"><source></source>
    <translation>The table</translation></message>
  <message id="mat.page.battle"><source></source>
    <translation>Battle</translation></message>
  <message id="mat.page.chart"><source></source>
    <translation>Target chart</translation></message>
  <message id="mat.page.forces"><source></source>
    <translation>Forces</translation></message>
  <message id="mat.page.mat"><source></source>
    <translation>Mat</translation></message>
  <message id="mat.page.realm"><source></source>
    <translation>Realm</translation></message>
  <message id="mat.page.round"><source></source>
    <translation>Round</translation></message>
  <message id="mat.page.scores"><source></source>
    <translation>Scores</translation></message>
  <message id="mat.passed"><source></source>
    <translation>Passed #{order}</translation></message>
  <message id="mat.person"><source></source>
    <translation>Person</translation></message>
  <message id="mat.pile.discards"><source></source>
    <translation>Used</translation></message>
  <message id="mat.pile.draw"><source></source>
    <translation>Deck</translation></message>
  <message id="mat.pile.focus"><source></source>
    <translation>Focus</translation></message>
  <message id="mat.pile.removed"><source></source>
    <translation>Boxed</translation></message>
  <message id="mat.power"><source></source>
    <translation>Bot Power</translation></message>
  <message id="mat.power.power"><source></source>
    <translation>Available</translation></message>
  <message id="mat.power.spent"><source></source>
    <translation>Spent</translation></message>
  <message id="mat.power.supply"><source></source>
    <translation>Supply</translation></message>
  <message id="mat.score.alliances"><source></source>
    <translation>Alliances</translation></message>
  <message id="mat.score.cores"><source></source>
    <translation>Cores</translation></message>
  <message id="mat.score.curia"><source></source>
    <translation>Curia</translation></message>
  <message id="mat.score.empire"><source></source>
    <translation>Empire</translation></message>
  <message id="mat.score.entered"><source></source>
    <translation>Total entered by the player</translation></message>
  <message id="mat.score.marriages"><source></source>
    <translation>Marriages</translation></message>
  <message id="mat.score.occupied"><source></source>
    <translation>Occupied</translation></message>
  <message id="mat.score.prestige"><source></source>
    <translation>Prestige</translation></message>
  <message id="mat.score.tax"><source></source>
    <translation>Tax</translation></message>
  <message id="mat.settings.battle-dice"><source></source>
    <translation>Battle dice</translation></message>
  <message id="mat.settings.difficulty"><source></source>
    <translation>Difficulty</translation></message>
  <message id="mat.settings.options"><source></source>
    <translation>Options</translation></message>
  <message id="mat.settings.rulings"><source></source>
    <translation>Rule variants</translation></message>
  <message id="mat.uncontested"><source></source>
    <translation>Uncontested</translation></message>
</context>
</TS>
