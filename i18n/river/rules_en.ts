<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="river.ability.journey_favour"><source></source>
    <translation>{card}: each journey gives 1 Favour.</translation></message>
  <message id="river.ability.journey_good"><source></source>
    <translation>{card}: each journey gives a good of choice.</translation></message>
  <message id="river.ability.journey_influence"><source></source>
    <translation>{card}: each journey gives influence wherever it owns a building.</translation></message>
  <message id="river.ability.journey_vp"><source></source>
    <translation>{card}: each journey gives 1 VP per customer delivered.</translation></message>
  <message id="river.ability.royal_any_good"><source></source>
    <translation>{card}: a Market gives the royal ship a good of choice.</translation></message>
  <message id="river.ability.royal_influence"><source></source>
    <translation>{card}: the royal ship gains influence in each region that it touches.</translation></message>
  <message id="river.ability.royal_vp_opponent"><source></source>
    <translation>{card}: the royal ship landed by an opponent’s building.</translation></message>
  <message id="river.ability.royal_vp_own"><source></source>
    <translation>{card}: the royal ship landed by one of its own buildings.</translation></message>
  <message id="river.about.end_tile_vp"><source></source>
    <translation>That tile comes with 1 Favour, and a BOT always takes it.</translation></message>
  <message id="river.about.goods_order"><source></source>
    <translation>From the left. Assumed: check it against your board.</translation></message>
  <message id="river.about.mastery_side"><source></source>
    <translation>The 2-player side pays only the first to claim.</translation></message>
  <message id="river.about.monk_building"><source></source>
    <translation>The building that gets the second marker.</translation></message>
  <message id="river.about.row_refill"><source></source>
    <translation>Refilling at once can bring the Emperor in a BOT’s mid-turn.</translation></message>
  <message id="river.about.setup_players"><source></source>
    <translation>A higher count uses more tiles and makes a longer game.</translation></message>
  <message id="river.about.tracked"><source></source>
    <translation>It follows VP and influence, and asks which customer at each delivery.</translation></message>
  <message id="river.about.untracked"><source></source>
    <translation>Giving any figure turns this on. It costs one more click for each delivery.</translation></message>
  <message id="river.action.build"><source></source>
    <translation>Build</translation></message>
  <message id="river.action.deliver"><source></source>
    <translation>Deliver</translation></message>
  <message id="river.action.sail"><source></source>
    <translation>Sail</translation></message>
  <message id="river.add-missed"><source></source>
    <translation>Add a missed move</translation></message>
  <message id="river.amount.any_good" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} good of choice</numerusform>
      <numerusform>{n} goods of choice</numerusform>
    </translation></message>
  <message id="river.amount.cycle_customer" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} customer swap</numerusform>
      <numerusform>{n} customer swaps</numerusform>
    </translation></message>
  <message id="river.amount.favour" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Favour</numerusform>
      <numerusform>{n} Favour</numerusform>
    </translation></message>
  <message id="river.amount.favour_cap" numerus="yes"><source></source>
    <translation><numerusform>+{n} to the Favour limit</numerusform><numerusform>+{n} to the Favour limit</numerusform></translation></message>
  <message id="river.amount.favour_if_end_tile" numerus="yes"><source></source>
    <translation><numerusform>{n} Favour (only if it was the row’s end tile)</numerusform><numerusform>{n} Favour (only if it was the row’s end tile)</numerusform></translation></message>
  <message id="river.amount.influence" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} influence</numerusform>
      <numerusform>{n} influence</numerusform>
    </translation></message>
  <message id="river.amount.influence-in" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} influence in Region {region}</numerusform>
      <numerusform>{n} influence in Region {region}</numerusform>
    </translation></message>
  <message id="river.amount.koku" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Koku</numerusform>
      <numerusform>{n} Koku</numerusform>
    </translation></message>
  <message id="river.amount.koku_per_customer" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Koku per customer delivered</numerusform>
      <numerusform>{n} Koku per customer delivered</numerusform>
    </translation></message>
  <message id="river.amount.koku_per_manor" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Koku per Manor</numerusform>
      <numerusform>{n} Koku per Manor</numerusform>
    </translation></message>
  <message id="river.amount.koku_per_market" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Koku per Market</numerusform>
      <numerusform>{n} Koku per Market</numerusform>
    </translation></message>
  <message id="river.amount.koku_per_port" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Koku per Port</numerusform>
      <numerusform>{n} Koku per Port</numerusform>
    </translation></message>
  <message id="river.amount.koku_per_shrine" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Koku per Shrine</numerusform>
      <numerusform>{n} Koku per Shrine</numerusform>
    </translation></message>
  <message id="river.amount.porcelain" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Porcelain</numerusform>
      <numerusform>{n} Porcelain</numerusform>
    </translation></message>
  <message id="river.amount.rice" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Rice</numerusform>
      <numerusform>{n} Rice</numerusform>
    </translation></message>
  <message id="river.amount.silk" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} Silk</numerusform>
      <numerusform>{n} Silk</numerusform>
    </translation></message>
  <message id="river.amount.vp" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} VP</numerusform>
      <numerusform>{n} VP</numerusform>
    </translation></message>
  <message id="river.answer.build"><source></source>
    <translation>Build in {shore}</translation></message>
  <message id="river.answer.change"><source></source>
    <translation>No, change it</translation></message>
  <message id="river.answer.delivery"><source></source>
    <translation>Delivered</translation></message>
  <message id="river.answer.empty"><source></source>
    <translation>Empty shore</translation></message>
  <message id="river.answer.keep"><source></source>
    <translation>Yes, go on</translation></message>
  <message id="river.answer.mastery"><source></source>
    <translation>Claimed a mastery</translation></message>
  <message id="river.answer.monk"><source></source>
    <translation>Delivered a Monk</translation></message>
  <message id="river.answer.neither"><source></source>
    <translation>Neither</translation></message>
  <message id="river.answer.no-building"><source></source>
    <translation>No building</translation></message>
  <message id="river.answer.nobody"><source></source>
    <translation>Nobody</translation></message>
  <message id="river.answer.other-region"><source></source>
    <translation>Another region</translation></message>
  <message id="river.answer.play"><source></source>
    <translation>Play its turn</translation></message>
  <message id="river.answer.sail"><source></source>
    <translation>Sail to {space}</translation></message>
  <message id="river.answer.score"><source></source>
    <translation>Count the points</translation></message>
  <message id="river.answer.ship"><source></source>
    <translation>the ship on {space}</translation></message>
  <message id="river.answer.ships-right"><source></source>
    <translation>The ships are already right</translation></message>
  <message id="river.answer.skip"><source></source>
    <translation>Skip</translation></message>
  <message id="river.answer.unknown"><source></source>
    <translation>Not given</translation></message>
  <message id="river.ask.bot-monk"><source></source>
    <translation>Which building gets {name}’s second marker?</translation></message>
  <message id="river.ask.bot-ships"><source></source>
    <translation>Roll for {name}’s ships</translation></message>
  <message id="river.ask.bot-turn"><source></source>
    <translation>Over to {name}</translation></message>
  <message id="river.ask.card"><source></source>
    <translation>Customer from Region {region}?</translation></message>
  <message id="river.ask.column"><source></source>
    <translation>Roll {name}’s dice</translation></message>
  <message id="river.ask.count-right"><source></source>
    <translation>Is {name} on {vp} VP?</translation></message>
  <message id="river.ask.customers"><source></source>
    <translation>Which customers did {name} deliver to?</translation></message>
  <message id="river.ask.end-tile"><source></source>
    <translation>Which tile is at the end of the row?</translation></message>
  <message id="river.ask.goods"><source></source>
    <translation>Which goods does {name} have?</translation></message>
  <message id="river.ask.influence"><source></source>
    <translation>{name}’s influence</translation></message>
  <message id="river.ask.journey"><source></source>
    <translation>Did the ship pass the river’s end?</translation></message>
  <message id="river.ask.last-tile"><source></source>
    <translation>Who brought in the last Era II tile?</translation></message>
  <message id="river.ask.leftovers"><source></source>
    <translation>What does {name} have left?</translation></message>
  <message id="river.ask.lower-ship"><source></source>
    <translation>Where does {name}’s lower ship start?</translation></message>
  <message id="river.ask.market"><source></source>
    <translation>Which Imperial Market is here?</translation></message>
  <message id="river.ask.masteries"><source></source>
    <translation>Which masteries are in play?</translation></message>
  <message id="river.ask.mastery"><source></source>
    <translation>Which mastery?</translation></message>
  <message id="river.ask.missed"><source></source>
    <translation>Which move of {name} was missed?</translation></message>
  <message id="river.ask.missed-who"><source></source>
    <translation>Whose move was missed?</translation></message>
  <message id="river.ask.newcomer"><source></source>
    <translation>Who takes the seat?</translation></message>
  <message id="river.ask.page.board"><source></source>
    <translation>Lay out the board</translation></message>
  <message id="river.ask.page.supply"><source></source>
    <translation>Set out tiles and cards</translation></message>
  <message id="river.ask.person"><source></source>
    <translation>What did {name} do?</translation></message>
  <message id="river.ask.person-monk"><source></source>
    <translation>Which building got the Monk’s marker?</translation></message>
  <message id="river.ask.person-tile"><source></source>
    <translation>Which tile did {name} build?</translation></message>
  <message id="river.ask.region-tile"><source></source>
    <translation>Which scoring tile is in Region {region}?</translation></message>
  <message id="river.ask.royal-ship"><source></source>
    <translation>Which ship is the royal one?</translation></message>
  <message id="river.ask.scoring"><source></source>
    <translation>That was the last turn</translation></message>
  <message id="river.ask.starting-tile"><source></source>
    <translation>Which starting tile is here?</translation></message>
  <message id="river.ask.sure"><source></source>
    <translation>Is that right?</translation></message>
  <message id="river.ask.upper-ship"><source></source>
    <translation>Where does {name}’s upper ship start?</translation></message>
  <message id="river.ask.vp"><source></source>
    <translation>How many VP does {name} have?</translation></message>
  <message id="river.ask.was-royal"><source></source>
    <translation>Was it the royal ship?</translation></message>
  <message id="river.ask.which-customer"><source></source>
    <translation>Which customer?</translation></message>
  <message id="river.ask.which-ship"><source></source>
    <translation>Which ship sailed?</translation></message>
  <message id="river.ask.whose-seat"><source></source>
    <translation>Whose seat?</translation></message>
  <message id="river.back.build"><source></source>
    <translation>Return the {building} in {shore} to the end of the row, without its marker.</translation></message>
  <message id="river.back.clear-clan"><source></source>
    <translation>Give the {colour} clan back its Koku, Favour, die and hand.</translation></message>
  <message id="river.back.clear-figures"><source></source>
    <translation>Give the {colour} clan back its Koku, Favour, die, hand and goods, and put its markers back where they were.</translation></message>
  <message id="river.back.collect"><source></source>
    <translation>{name} gives back {gains}.</translation></message>
  <message id="river.back.column"><source></source>
    <translation>Set {name}’s dice back to {dice}, from the top.</translation></message>
  <message id="river.back.crown"><source></source>
    <translation>Swap the {colour} royal ship back for an ordinary one.</translation></message>
  <message id="river.back.deliver"><source></source>
    <translation>Return {name}’s {card} to the top of the deck.</translation></message>
  <message id="river.back.discard-card"><source></source>
    <translation>Return the discarded customer to the top of the deck.</translation></message>
  <message id="river.back.discard-tile"><source></source>
    <translation>Return the discarded tile to the end of the row.</translation></message>
  <message id="river.back.equip-newcomer"><source></source>
    <translation>Put away all that the {colour} clan has just been given, and discard its hand.</translation></message>
  <message id="river.back.journey-choice"><source></source>
    <translation>The journey’s Koku or good go back to the supply.</translation></message>
  <message id="river.back.mark-mastery"><source></source>
    <translation>Take the {colour} marker, worth {vp} VP, off {mastery}.</translation></message>
  <message id="river.back.marker"><source></source>
    <translation>Take {name}’s marker off {spot}.</translation></message>
  <message id="river.back.mastery"><source></source>
    <translation>Take {name}’s marker, worth {vp} VP, off {mastery}.</translation></message>
  <message id="river.back.monk"><source></source>
    <translation>Take {name}’s second marker off the {building} in {shore}.</translation></message>
  <message id="river.back.person-build"><source></source>
    <translation>If {name} takes the move back too, clear the shore in {shore}.</translation></message>
  <message id="river.back.person-delivery"><source></source>
    <translation>If {name} takes the move back too, the customer returns to the hand.</translation></message>
  <message id="river.back.person-sail"><source></source>
    <translation>If {name} takes the move back too, the ship returns to {space}.</translation></message>
  <message id="river.back.refill" numerus="yes"><source></source>
    <translation>
      <numerusform>Return {n} tile, the row’s newest, to the top of the Era {era} stack.</numerusform>
      <numerusform>Return {n} tiles, the row’s newest, to the top of the Era {era} stack.</numerusform>
    </translation></message>
  <message id="river.back.royal-ship"><source></source>
    <translation>Swap {name}’s royal ship back for an ordinary one.</translation></message>
  <message id="river.back.sail" numerus="yes"><source></source>
    <translation><numerusform>Move the {colour} ship on {now} back {n} space.</numerusform><numerusform>Move the {colour} ship on {now} back {n} spaces.</numerusform></translation></message>
  <message id="river.back.second-marker"><source></source>
    <translation>Take the Monk’s {colour} marker off the {building} in {shore}.</translation></message>
  <message id="river.back.ship" numerus="yes"><source></source>
    <translation>
      <numerusform>Move {name}’s ship on {now} back {n} space.</numerusform>
      <numerusform>Move {name}’s ship on {now} back {n} spaces.</numerusform>
    </translation></message>
  <message id="river.back.spot-marker"><source></source>
    <translation>Take the {colour} marker off {spot}.</translation></message>
  <message id="river.bank.left"><source></source>
    <translation>left</translation></message>
  <message id="river.bank.right"><source></source>
    <translation>right</translation></message>
  <message id="river.beside" numerus="yes"><source></source>
    <translation>
      <numerusform>by Region {regions}</numerusform>
      <numerusform>by Regions {regions}</numerusform>
    </translation></message>
  <message id="river.board.bot"><source></source>
    <translation>BOT</translation></message>
  <message id="river.board.count"><source></source>
    <translation>Count them</translation></message>
  <message id="river.board.goods"><source></source>
    <translation>Goods</translation></message>
  <message id="river.board.influence"><source></source>
    <translation>Influence by region</translation></message>
  <message id="river.board.next-dice"><source></source>
    <translation>Next turn’s dice</translation></message>
  <message id="river.board.not-counted"><source></source>
    <translation>not counted. Click to give the figures</translation></message>
  <message id="river.board.now"><source></source>
    <translation>now</translation></message>
  <message id="river.board.owned"><source></source>
    <translation>{shore}: {tile}. Markers: {names}</translation></message>
  <message id="river.board.river"><source></source>
    <translation>River</translation></message>
  <message id="river.board.row"><source></source>
    <translation>Building row</translation></message>
  <message id="river.board.scores"><source></source>
    <translation>Scores</translation></message>
  <message id="river.board.ship"><source></source>
    <translation>{name}’s ship, on {space}</translation></message>
  <message id="river.board.spaces" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} space</numerusform>
      <numerusform>{n} spaces</numerusform>
    </translation></message>
  <message id="river.board.stacks"><source></source>
    <translation>Row: {row} tiles. Era I stack: {first}. Era II stack: {second}</translation></message>
  <message id="river.board.table"><source></source>
    <translation>Table</translation></message>
  <message id="river.board.tile-legend"><source></source>
    <translation>Flat end: the owner’s reward. Middle: the build bonus. Pointed end: the visitor’s reward. A number in a disc is VP.</translation></message>
  <message id="river.board.used"><source></source>
    <translation>used</translation></message>
  <message id="river.board.was"><source></source>
    <translation>was {value}</translation></message>
  <message id="river.bot.back-mastery"><source></source>
    <translation>Take {name}’s marker, worth {vp} VP, off {mastery}.</translation></message>
  <message id="river.bot.back-monk"><source></source>
    <translation>Take {name}’s second marker off the {building} in {shore}.</translation></message>
  <message id="river.bot.called"><source></source>
    <translation>{name}</translation></message>
  <message id="river.bot.doing-last-turn"><source></source>
    <translation>{name}’s last turn</translation></message>
  <message id="river.bot.step-launch"><source></source>
    <translation>Put {name}’s ships on spaces {first} and {second}, counting from the source</translation></message>
  <message id="river.bot.step-mastery"><source></source>
    <translation>{name} claims {mastery}: put a marker on its {vp} VP</translation></message>
  <message id="river.bot.step-monk"><source></source>
    <translation>Add a marker of {name} to the {building} in {shore}</translation></message>
  <message id="river.bot.step-score"><source></source>
    <translation>{name} scores {vp} VP</translation></message>
  <message id="river.bot.why-end-put-off"><source></source>
    <translation>There are tiles left, so {name} gives back the {vp} VP for the last one.</translation></message>
  <message id="river.building.imperial"><source></source>
    <translation>Imperial Market</translation></message>
  <message id="river.building.manor"><source></source>
    <translation>Manor</translation></message>
  <message id="river.building.market"><source></source>
    <translation>Market</translation></message>
  <message id="river.building.port"><source></source>
    <translation>Port</translation></message>
  <message id="river.building.shrine"><source></source>
    <translation>Shrine</translation></message>
  <message id="river.called"><source></source>
    <translation>{name}</translation></message>
  <message id="river.card"><source></source>
    <translation>{type} {region}</translation></message>
  <message id="river.choice.as-seated"><source></source>
    <translation>Those seated</translation></message>
  <message id="river.choice.as-setup"><source></source>
    <translation>As set up</translation></message>
  <message id="river.choice.goods"><source></source>
    <translation>{first}, {second}, {third}</translation></message>
  <message id="river.choice.monk.ask"><source></source>
    <translation>We choose</translation></message>
  <message id="river.choice.monk.downriver"><source></source>
    <translation>Farthest downriver</translation></message>
  <message id="river.choice.monk.worth"><source></source>
    <translation>Best reward</translation></message>
  <message id="river.choice.players"><source></source>
    <translation>{count} players</translation></message>
  <message id="river.choice.refill.at-once"><source></source>
    <translation>At once</translation></message>
  <message id="river.choice.refill.turn-end"><source></source>
    <translation>At the turn’s end</translation></message>
  <message id="river.choice.tile-no-vp"><source></source>
    <translation>Nothing</translation></message>
  <message id="river.choice.tile-vp"><source></source>
    <translation>1 VP</translation></message>
  <message id="river.claims"><source></source>
    <translation>Mastery for {name}</translation></message>
  <message id="river.clan.crab"><source></source>
    <translation>Crab</translation></message>
  <message id="river.clan.crane"><source></source>
    <translation>Crane</translation></message>
  <message id="river.clan.mantis"><source></source>
    <translation>Mantis</translation></message>
  <message id="river.clan.scorpion"><source></source>
    <translation>Scorpion</translation></message>
  <message id="river.customer.artisan"><source></source>
    <translation>Artisan</translation></message>
  <message id="river.customer.elder"><source></source>
    <translation>Elder</translation></message>
  <message id="river.customer.merchant"><source></source>
    <translation>Merchant</translation></message>
  <message id="river.customer.monk"><source></source>
    <translation>Monk</translation></message>
  <message id="river.customer.noble"><source></source>
    <translation>Noble</translation></message>
  <message id="river.doing.last-turn"><source></source>
    <translation>{name}’s last turn</translation></message>
  <message id="river.doing.setup"><source></source>
    <translation>Laying out the table</translation></message>
  <message id="river.doubt.customers"><source></source>
    <translation>Customers picked: {given}. Deliveries entered during the game: {entered}.</translation></message>
  <message id="river.doubt.influence"><source></source>
    <translation>You entered {given} for region {region}, but the buildings there gave {least} influence.</translation></message>
  <message id="river.doubt.mastery"><source></source>
    <translation>The {mastery} mastery was claimed, and it needs {needs}.</translation></message>
  <message id="river.doubt.monks"><source></source>
    <translation>Monks picked: {given}. Monks entered during the game: {entered}.</translation></message>
  <message id="river.doubt.vp"><source></source>
    <translation>You entered {given} VP, but the masteries claimed are worth {least} on their own.</translation></message>
  <message id="river.era"><source></source>
    <translation>Era {era}</translation></message>
  <message id="river.error.claimed-twice"><source></source>
    <translation>A player can claim each mastery only once.</translation></message>
  <message id="river.error.era-order"><source></source>
    <translation>The Era II stack cannot run out before the Era I stack.</translation></message>
  <message id="river.error.needs-owner"><source></source>
    <translation>Pick who built this tile.</translation></message>
  <message id="river.error.needs-tile"><source></source>
    <translation>Pick the tile that was built here.</translation></message>
  <message id="river.error.never-owned"><source></source>
    <translation>Nobody can own a tile placed at setup.</translation></message>
  <message id="river.error.no-bot"><source></source>
    <translation>Add at least one BOT.</translation></message>
  <message id="river.error.region-tile-twice"><source></source>
    <translation>There is only one of each scoring tile: two regions cannot have the same.</translation></message>
  <message id="river.error.row-size"><source></source>
    <translation>The row holds at most {most} tiles.</translation></message>
  <message id="river.error.same-clan"><source></source>
    <translation>Each seat needs a clan of its own.</translation></message>
  <message id="river.error.seats"><source></source>
    <translation>The game needs from two to four seats.</translation></message>
  <message id="river.extra.merchants"><source></source>
    <translation>Plus the abilities of any Merchants.</translation></message>
  <message id="river.extra.nobles"><source></source>
    <translation>With the royal ship, plus the Nobles’ abilities.</translation></message>
  <message id="river.extra.sell"><source></source>
    <translation>{card}: goods may be sold at {koku} Koku each.</translation></message>
  <message id="river.extra.track"><source></source>
    <translation>Plus any reward that the marker reaches on the track.</translation></message>
  <message id="river.extra.track-unsure"><source></source>
    <translation>Check the track’s rewards: a customer was skipped.</translation></message>
  <message id="river.figure.all"><source></source>
    <translation>All figures</translation></message>
  <message id="river.figure.buildings"><source></source>
    <translation>Buildings</translation></message>
  <message id="river.figure.claim"><source></source>
    <translation>Marker on {vp} VP</translation></message>
  <message id="river.figure.customers"><source></source>
    <translation>Customers</translation></message>
  <message id="river.figure.holdings"><source></source>
    <translation>Only for Artisans and Merchants</translation></message>
  <message id="river.figure.in-row"><source></source>
    <translation>Tiles in the row</translation></message>
  <message id="river.figure.influence"><source></source>
    <translation>Influence, Region {region}</translation></message>
  <message id="river.figure.influence-short"><source></source>
    <translation>Region {region} influence</translation></message>
  <message id="river.figure.leftovers"><source></source>
    <translation>Left at the end</translation></message>
  <message id="river.figure.masteries"><source></source>
    <translation>Masteries</translation></message>
  <message id="river.figure.mastery"><source></source>
    <translation>Mastery: {mastery}</translation></message>
  <message id="river.figure.mastery-card"><source></source>
    <translation>Card</translation></message>
  <message id="river.figure.name"><source></source>
    <translation>Name</translation></message>
  <message id="river.figure.owner"><source></source>
    <translation>Builder</translation></message>
  <message id="river.figure.region-tile"><source></source>
    <translation>Scoring tile of Region {region}</translation></message>
  <message id="river.figure.region-tiles"><source></source>
    <translation>Scoring tiles of the regions</translation></message>
  <message id="river.figure.row"><source></source>
    <translation>Building row and stacks</translation></message>
  <message id="river.figure.second-marker"><source></source>
    <translation>Monk’s marker</translation></message>
  <message id="river.figure.ship-spaces"><source></source>
    <translation>Space, counting from the source</translation></message>
  <message id="river.figure.ships"><source></source>
    <translation>Ships</translation></message>
  <message id="river.figure.shore"><source></source>
    <translation>{shore}</translation></message>
  <message id="river.figure.stacks"><source></source>
    <translation>Tiles in the stacks</translation></message>
  <message id="river.figure.tile"><source></source>
    <translation>Tile</translation></message>
  <message id="river.figure.tracked"><source></source>
    <translation>Plancia keeps count</translation></message>
  <message id="river.figure.vp"><source></source>
    <translation>Victory points</translation></message>
  <message id="river.figure.vp-short"><source></source>
    <translation>VP</translation></message>
  <message id="river.final-scoring"><source></source>
    <translation>Final scoring</translation></message>
  <message id="river.game-over"><source></source>
    <translation>Game over</translation></message>
  <message id="river.good.porcelain"><source></source>
    <translation>Porcelain</translation></message>
  <message id="river.good.rice"><source></source>
    <translation>Rice</translation></message>
  <message id="river.good.silk"><source></source>
    <translation>Silk</translation></message>
  <message id="river.headline.built.build"><source></source>
    <translation>{name} builds a {building}</translation></message>
  <message id="river.headline.built.deliver"><source></source>
    <translation>{name} builds a {building}, sails and delivers</translation></message>
  <message id="river.headline.built.sail"><source></source>
    <translation>{name} builds a {building} and sails</translation></message>
  <message id="river.headline.deliver"><source></source>
    <translation>{name} sails and delivers</translation></message>
  <message id="river.headline.sail" numerus="yes"><source></source>
    <translation><numerusform>{name} sails {n} space</numerusform><numerusform>{name} sails {n} spaces</numerusform></translation></message>
  <message id="river.headline.setup.board"><source></source>
    <translation>Scoring tiles, masteries and buildings</translation></message>
  <message id="river.headline.setup.supply"><source></source>
    <translation>Stacks, deck and starting pieces</translation></message>
  <message id="river.hint.bot-ships"><source></source>
    <translation>A die for each ship. Type the two digits or click the faces.</translation></message>
  <message id="river.hint.bot-turn"><source></source>
    <translation>Carry out the steps below first.</translation></message>
  <message id="river.hint.card"><source></source>
    <translation>Draw the top card (reshuffle if there is none).</translation></message>
  <message id="river.hint.click-building"><source></source>
    <translation>Click a building on a green ground.</translation></message>
  <message id="river.hint.column"><source></source>
    <translation>One at a time, from the top. Type the three digits or click the faces.</translation></message>
  <message id="river.hint.count-right"><source></source>
    <translation>Check these too. Influence in Regions 1 to 6: {influence}. Customers: {cards}.</translation></message>
  <message id="river.hint.customers"><source></source>
    <translation>Pick the cards played, not those still in hand.</translation></message>
  <message id="river.hint.draw-card"><source></source>
    <translation>Draw the top card (reshuffle if there is none). If it is not, discard it.</translation></message>
  <message id="river.hint.end-tile"><source></source>
    <translation>It is the one by the red cross. {name} builds it in Region {region}.</translation></message>
  <message id="river.hint.first-turn"><source></source>
    <translation>The steps below finish the setup: carry them out first.</translation></message>
  <message id="river.hint.fixed-tile"><source></source>
    <translation>Place one at random: {shore}.</translation></message>
  <message id="river.hint.goods"><source></source>
    <translation>The BOT that takes over keeps them.</translation></message>
  <message id="river.hint.last-tile"><source></source>
    <translation>That player has no further turn; everyone else has one.</translation></message>
  <message id="river.hint.last-tile-again"><source></source>
    <translation>With the missed move, the stack ran out sooner. The {vp} VP go to whoever really emptied it.</translation></message>
  <message id="river.hint.leftovers"><source></source>
    <translation>Artisans score for goods, Merchants for Koku.</translation></message>
  <message id="river.hint.masteries"><source></source>
    <translation>Draw {count} at random and turn up the side for {side}.</translation></message>
  <message id="river.hint.name-taken"><source></source>
    <translation>“{name}” is at the table already. Type another name.</translation></message>
  <message id="river.hint.newcomer"><source></source>
    <translation>Type a name. Left empty, it is “{name}”.</translation></message>
  <message id="river.hint.out-of-reach"><source></source>
    <translation>Neither ship reaches that space from where Plancia has it. Cancel, or click the ship that moved.</translation></message>
  <message id="river.hint.page"><source></source>
    <translation>Follow the list below. Click a number to tick it off.</translation></message>
  <message id="river.hint.person"><source></source>
    <translation>Click where the ship landed, or the shore that was built on.</translation></message>
  <message id="river.hint.person-tile"><source></source>
    <translation>{shore}.</translation></message>
  <message id="river.hint.royal-ship"><source></source>
    <translation>Click the space that it is on.</translation></message>
  <message id="river.hint.scoring"><source></source>
    <translation>Finish the steps below. Plancia then asks for a few figures from the table.</translation></message>
  <message id="river.hint.start-ship"><source></source>
    <translation>Roll the die and place it as usual, then click its space on the river.</translation></message>
  <message id="river.hint.tie"><source></source>
    <translation>It is a tie, so Divine Favour decides.</translation></message>
  <message id="river.hint.vp"><source></source>
    <translation>As the track shows them now, before final scoring.</translation></message>
  <message id="river.hint.which-customer"><source></source>
    <translation>With the card, Plancia can keep VP and influence right.</translation></message>
  <message id="river.hint.which-ship"><source></source>
    <translation>Click the space that it came from.</translation></message>
  <message id="river.leftover.favour"><source></source>
    <translation>Divine Favour</translation></message>
  <message id="river.leftover.goods"><source></source>
    <translation>Goods in all</translation></message>
  <message id="river.leftover.koku"><source></source>
    <translation>Koku</translation></message>
  <message id="river.mastery.air"><source></source>
    <translation>Air</translation></message>
  <message id="river.mastery.courts"><source></source>
    <translation>Courts</translation></message>
  <message id="river.mastery.earth"><source></source>
    <translation>Earth</translation></message>
  <message id="river.mastery.fire"><source></source>
    <translation>Fire</translation></message>
  <message id="river.mastery.void"><source></source>
    <translation>Void</translation></message>
  <message id="river.mastery.water"><source></source>
    <translation>Water</translation></message>
  <message id="river.needs.air"><source></source>
    <translation>customers of {count} different types</translation></message>
  <message id="river.needs.courts"><source></source>
    <translation>{count} influence in one region</translation></message>
  <message id="river.needs.earth"><source></source>
    <translation>{count} buildings of one type</translation></message>
  <message id="river.needs.fire"><source></source>
    <translation>{count} customers of one type</translation></message>
  <message id="river.needs.void"><source></source>
    <translation>influence in all {count} regions</translation></message>
  <message id="river.needs.water"><source></source>
    <translation>buildings of all {count} types</translation></message>
  <message id="river.new.about"><source></source>
    <translation>BOTs go first, then people from left to right.</translation></message>
  <message id="river.new.assumed"><source></source>
    <translation>The BOT rules leave these open. The defaults are our assumptions.</translation></message>
  <message id="river.new.bot"><source></source>
    <translation>BOT</translation></message>
  <message id="river.new.change-clan"><source></source>
    <translation>{clan} clan. Click to change.</translation></message>
  <message id="river.new.count"><source></source>
    <translation>People’s VP and influence</translation></message>
  <message id="river.new.count.app"><source></source>
    <translation>Plancia counts</translation></message>
  <message id="river.new.count.table"><source></source>
    <translation>We count</translation></message>
  <message id="river.new.empty"><source></source>
    <translation>Empty</translation></message>
  <message id="river.new.layout"><source></source>
    <translation>Random setup</translation></message>
  <message id="river.new.layout.app"><source></source>
    <translation>Plancia deals</translation></message>
  <message id="river.new.layout.table"><source></source>
    <translation>We deal</translation></message>
  <message id="river.new.only-player"><source></source>
    <translation>You</translation></message>
  <message id="river.new.order"><source></source>
    <translation>Order of play: {names}.</translation></message>
  <message id="river.new.person"><source></source>
    <translation>Person</translation></message>
  <message id="river.new.player"><source></source>
    <translation>Player {number}</translation></message>
  <message id="river.new.start"><source></source>
    <translation>Start the game</translation></message>
  <message id="river.new.title"><source></source>
    <translation>Who plays River of Gold?</translation></message>
  <message id="river.new.watch"><source></source>
    <translation>{names} play alone while you watch.</translation></message>
  <message id="river.news.emperor"><source></source>
    <translation>The Emperor has just visited: Era II begins. {hint}</translation></message>
  <message id="river.news.last-turns"><source></source>
    <translation>The last turns have begun. {hint}</translation></message>
  <message id="river.no-customers"><source></source>
    <translation>none</translation></message>
  <message id="river.page.board"><source></source>
    <translation>Setup 1 of 3: the board</translation></message>
  <message id="river.page.bots"><source></source>
    <translation>Setup 3 of 3: the BOTs</translation></message>
  <message id="river.page.supply"><source></source>
    <translation>Setup 2 of 3: tiles and people</translation></message>
  <message id="river.piece.either-ship"><source></source>
    <translation>either {colour} ship</translation></message>
  <message id="river.piece.rear-ship"><source></source>
    <translation>the rear {colour} ship</translation></message>
  <message id="river.piece.royal-ship"><source></source>
    <translation>the {colour} royal ship</translation></message>
  <message id="river.region"><source></source>
    <translation>Region {region}</translation></message>
  <message id="river.region-tile"><source></source>
    <translation>{values} VP</translation></message>
  <message id="river.rule.build"><source></source>
    <translation>Build</translation></message>
  <message id="river.rule.deliver"><source></source>
    <translation>Deliver</translation></message>
  <message id="river.rule.dice"><source></source>
    <translation>Rolling the dice</translation></message>
  <message id="river.rule.eras"><source></source>
    <translation>Row and Eras</translation></message>
  <message id="river.rule.journey"><source></source>
    <translation>Journey’s end</translation></message>
  <message id="river.rule.masteries"><source></source>
    <translation>Masteries</translation></message>
  <message id="river.rule.monk"><source></source>
    <translation>Monk</translation></message>
  <message id="river.rule.royal-ship"><source></source>
    <translation>Royal ship</translation></message>
  <message id="river.rule.sail"><source></source>
    <translation>Sail</translation></message>
  <message id="river.rule.scoring"><source></source>
    <translation>Final scoring</translation></message>
  <message id="river.rule.setup"><source></source>
    <translation>Setup</translation></message>
  <message id="river.rule.takeover"><source></source>
    <translation>Change of player</translation></message>
  <message id="river.score.abilities"><source></source>
    <translation>Customers’ abilities</translation></message>
  <message id="river.score.artisans-merchants"><source></source>
    <translation>Artisans and Merchants</translation></message>
  <message id="river.score.cards" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} card</numerusform>
      <numerusform>{n} cards</numerusform>
    </translation></message>
  <message id="river.score.customers"><source></source>
    <translation>Customers delivered</translation></message>
  <message id="river.score.elders-nobles"><source></source>
    <translation>Elders and Nobles</translation></message>
  <message id="river.score.goods"><source></source>
    <translation>Sets of goods</translation></message>
  <message id="river.score.influence" numerus="yes"><source></source>
    <translation>
      <numerusform>influence {n}</numerusform>
      <numerusform>influence {n}</numerusform>
    </translation></message>
  <message id="river.score.play"><source></source>
    <translation>During play</translation></message>
  <message id="river.score.regions"><source></source>
    <translation>Regions</translation></message>
  <message id="river.score.regions-at-most"><source></source>
    <translation>Regions, if people not counted have no influence</translation></message>
  <message id="river.score.sets" numerus="yes"><source></source>
    <translation>
      <numerusform>{n} set</numerusform>
      <numerusform>{n} sets</numerusform>
    </translation></message>
  <message id="river.score.total"><source></source>
    <translation>Total</translation></message>
  <message id="river.section.shores"><source></source>
    <translation>Shores</translation></message>
  <message id="river.section.table"><source></source>
    <translation>The table</translation></message>
  <message id="river.setting.end_tile_vp"><source></source>
    <translation>Favour on the row’s end tile</translation></message>
  <message id="river.setting.goods_order"><source></source>
    <translation>Goods on the clan board</translation></message>
  <message id="river.setting.mastery_side"><source></source>
    <translation>Side of the masteries</translation></message>
  <message id="river.setting.monk_building"><source></source>
    <translation>Building for a BOT’s Monk</translation></message>
  <message id="river.setting.row_refill"><source></source>
    <translation>The row is refilled</translation></message>
  <message id="river.setting.setup_players"><source></source>
    <translation>Players to set up for</translation></message>
  <message id="river.settings"><source></source>
    <translation>Table settings</translation></message>
  <message id="river.setup"><source></source>
    <translation>Setup</translation></message>
  <message id="river.ship.first"><source></source>
    <translation>First ship</translation></message>
  <message id="river.ship.lower"><source></source>
    <translation>Lower ship</translation></message>
  <message id="river.ship.rear"><source></source>
    <translation>{name}’s rear ship</translation></message>
  <message id="river.ship.royal"><source></source>
    <translation>{name}’s royal ship</translation></message>
  <message id="river.ship.second"><source></source>
    <translation>Second ship</translation></message>
  <message id="river.ship.upper"><source></source>
    <translation>Upper ship</translation></message>
  <message id="river.shore.imperial"><source></source>
    <translation>Region {region}, {bank} bank, Imperial Market space</translation></message>
  <message id="river.shore.lower"><source></source>
    <translation>Region {region}, {bank} bank, cost {cost} (the lower one)</translation></message>
  <message id="river.shore.only"><source></source>
    <translation>Region {region}, {bank} bank, cost {cost}</translation></message>
  <message id="river.shore.upper"><source></source>
    <translation>Region {region}, {bank} bank, cost {cost} (the upper one)</translation></message>
  <message id="river.side.2"><source></source>
    <translation>2 players</translation></message>
  <message id="river.side.3-4"><source></source>
    <translation>3–4 players</translation></message>
  <message id="river.space"><source></source>
    <translation>space {count} counting from the source ({stretch})</translation></message>
  <message id="river.space-beside"><source></source>
    <translation>{count} ({stretch})</translation></message>
  <message id="river.spot.artisan"><source></source>
    <translation>the Artisan space of Region {region}</translation></message>
  <message id="river.spot.elder"><source></source>
    <translation>the Elder space of Region {region}</translation></message>
  <message id="river.spot.merchant"><source></source>
    <translation>the Merchant space at the river’s end</translation></message>
  <message id="river.step.bot-takes-over"><source></source>
    <translation>{name} takes over from {former}</translation></message>
  <message id="river.step.build"><source></source>
    <translation>Put the {building} in {shore}, with {name}’s marker</translation></message>
  <message id="river.step.card-discarded"><source></source>
    <translation>Customer discarded</translation></message>
  <message id="river.step.clear-clan"><source></source>
    <translation>Put away the {colour} clan’s Koku, Favour and die, and discard its hand</translation></message>
  <message id="river.step.collect"><source></source>
    <translation>{name} collects {gains}</translation></message>
  <message id="river.step.column"><source></source>
    <translation>Set {name}’s dice to {dice}, from the top</translation></message>
  <message id="river.step.column-rolled"><source></source>
    <translation>{name}’s dice show {dice}, from the top</translation></message>
  <message id="river.step.crown"><source></source>
    <translation>Swap the rear {colour} ship for the royal ship</translation></message>
  <message id="river.step.deck"><source></source>
    <translation>Shuffle the customer deck</translation></message>
  <message id="river.step.deliver"><source></source>
    <translation>Put {card} beside {name}’s board</translation></message>
  <message id="river.step.discard-card"><source></source>
    <translation>Discard the customer</translation></message>
  <message id="river.step.discard-named"><source></source>
    <translation>Discard the customer: {card}</translation></message>
  <message id="river.step.discard-tile"><source></source>
    <translation>Put the row’s end tile back in the box</translation></message>
  <message id="river.step.draw-and-discard"><source></source>
    <translation>Discard the top customer of the deck</translation></message>
  <message id="river.step.emperor"><source></source>
    <translation>The Emperor visits: Era II begins</translation></message>
  <message id="river.step.emperor-put-off"><source></source>
    <translation>Back to Era I</translation></message>
  <message id="river.step.end-moved"><source></source>
    <translation>The last turns began earlier</translation></message>
  <message id="river.step.end-put-off"><source></source>
    <translation>The game goes on</translation></message>
  <message id="river.step.equip-bot"><source></source>
    <translation>Give {name} the {clan} clan, one of each good and three ordinary dice</translation></message>
  <message id="river.step.equip-person"><source></source>
    <translation>{name} takes the {clan} clan, {koku} Koku and one of each good</translation></message>
  <message id="river.step.gains-nothing"><source></source>
    <translation>Nothing to give {name} here</translation></message>
  <message id="river.step.game-ends"><source></source>
    <translation>The game is over</translation></message>
  <message id="river.step.give"><source></source>
    <translation>Give {gains} to {name}</translation></message>
  <message id="river.step.journey-choice"><source></source>
    <translation>For the journey, {name} takes {koku} Koku or a good of choice</translation></message>
  <message id="river.step.last-round"><source></source>
    <translation>The last turns begin</translation></message>
  <message id="river.step.launch"><source></source>
    <translation>Put {name}’s ships on spaces {first} and {second}, counting from the source</translation></message>
  <message id="river.step.launched"><source></source>
    <translation>{name}’s ships start on spaces {first} and {second}, counting from the source</translation></message>
  <message id="river.step.mark-mastery"><source></source>
    <translation>Put a {colour} marker on the {vp} VP of the {mastery} mastery</translation></message>
  <message id="river.step.marker"><source></source>
    <translation>Put a marker of {name} on {spot}</translation></message>
  <message id="river.step.markers-at-hand"><source></source>
    <translation>Keep the {colour} clan markers at hand, for {name}</translation></message>
  <message id="river.step.markets"><source></source>
    <translation>Place the {count} Imperial Markets</translation></message>
  <message id="river.step.markets-laid"><source></source>
    <translation>The {count} Imperial Markets are on the board</translation></message>
  <message id="river.step.masteries"><source></source>
    <translation>Lay out the masteries {masteries}</translation></message>
  <message id="river.step.masteries-laid"><source></source>
    <translation>The masteries in play are {masteries}</translation></message>
  <message id="river.step.mastery"><source></source>
    <translation>{name} claims {mastery}: put a marker on its {vp} VP</translation></message>
  <message id="river.step.monk"><source></source>
    <translation>Add a marker of {name} to the {building} in {shore}</translation></message>
  <message id="river.step.no-build"><source></source>
    <translation>No building this turn</translation></message>
  <message id="river.step.no-delivery"><source></source>
    <translation>No delivery this turn</translation></message>
  <message id="river.step.no-discard"><source></source>
    <translation>No tile to discard</translation></message>
  <message id="river.step.no-monk"><source></source>
    <translation>The Monk places no marker</translation></message>
  <message id="river.step.order"><source></source>
    <translation>Order of play: {names}</translation></message>
  <message id="river.step.person-builds"><source></source>
    <translation>{name} builds a {building} in {shore}</translation></message>
  <message id="river.step.person-claims"><source></source>
    <translation>{name} claims {mastery}, for {vp} VP</translation></message>
  <message id="river.step.person-delivers"><source></source>
    <translation>{name} delivers to a customer</translation></message>
  <message id="river.step.person-monk"><source></source>
    <translation>{name} delivers to a Monk and marks a {building}</translation></message>
  <message id="river.step.person-monk-unplaced"><source></source>
    <translation>{name} delivers to a Monk, with no marker placed</translation></message>
  <message id="river.step.person-sails"><source></source>
    <translation>{name} sails and lands {stretch}</translation></message>
  <message id="river.step.person-serves"><source></source>
    <translation>{name} delivers to {card}</translation></message>
  <message id="river.step.person-takes-over"><source></source>
    <translation>{name} takes over from {former}</translation></message>
  <message id="river.step.put-building"><source></source>
    <translation>Put the {building} in Region {region}, with a {colour} marker</translation></message>
  <message id="river.step.put-ships"><source></source>
    <translation>Put the {colour} ships on spaces {first} and {second}, counting from the source</translation></message>
  <message id="river.step.recount"><source></source>
    <translation>The totals below replace the earlier ones</translation></message>
  <message id="river.step.refill" numerus="yes"><source></source>
    <translation>
      <numerusform>Slide the row along and add {n} Era {era} tile</numerusform>
      <numerusform>Slide the row along and add {n} Era {era} tiles</numerusform>
    </translation></message>
  <message id="river.step.regions"><source></source>
    <translation>Put a scoring tile in each region</translation></message>
  <message id="river.step.regions-random"><source></source>
    <translation>Put a random scoring tile in each region</translation></message>
  <message id="river.step.reshuffle"><source></source>
    <translation>The discards are shuffled into a new deck</translation></message>
  <message id="river.step.return-emperor"><source></source>
    <translation>{name} gives back whatever the Emperor paid</translation></message>
  <message id="river.step.return-vp"><source></source>
    <translation>{name} gives back {vp} VP</translation></message>
  <message id="river.step.royal-ship"><source></source>
    <translation>Swap {name}’s rear ship for the royal ship</translation></message>
  <message id="river.step.sail" numerus="yes"><source></source>
    <translation>
      <numerusform>Move {ship} {n} space downriver</numerusform>
      <numerusform>Move {ship} {n} spaces downriver</numerusform>
    </translation></message>
  <message id="river.step.sail-round" numerus="yes"><source></source>
    <translation>
      <numerusform>Move {ship} {n} space, going on from the source</numerusform>
      <numerusform>Move {ship} {n} spaces, going on from the source</numerusform>
    </translation></message>
  <message id="river.step.score"><source></source>
    <translation>{name} scores {vp} VP</translation></message>
  <message id="river.step.second-marker"><source></source>
    <translation>Add a {colour} marker to the {building} in Region {region}</translation></message>
  <message id="river.step.set-aside"><source></source>
    <translation>Set {card} aside, out of the deck</translation></message>
  <message id="river.step.set-markers"><source></source>
    <translation>Put the {colour} markers on {vp} VP and on the influence tracks</translation></message>
  <message id="river.step.spot-marker"><source></source>
    <translation>Put a {colour} marker on {spot}</translation></message>
  <message id="river.step.stacks"><source></source>
    <translation>Stack {first} Era I tiles and {second} Era II tiles, then deal the row</translation></message>
  <message id="river.step.starting-tiles"><source></source>
    <translation>Place {count} starting tiles</translation></message>
  <message id="river.step.starting-tiles-laid"><source></source>
    <translation>The {count} starting tiles are on the board</translation></message>
  <message id="river.step.take-back"><source></source>
    <translation>Take {gains} back from {name}</translation></message>
  <message id="river.step.take-customers"><source></source>
    <translation>Put {cards} beside the {colour} clan’s board</translation></message>
  <message id="river.step.tile-left"><source></source>
    <translation>Put a remaining {building} in {shore}</translation></message>
  <message id="river.stretch" numerus="yes"><source></source>
    <translation>
      <numerusform>Region {regions}</numerusform>
      <numerusform>Regions {regions}</numerusform>
    </translation></message>
  <message id="river.takeover.bot"><source></source>
    <translation>A bot takes over…</translation></message>
  <message id="river.takeover.person"><source></source>
    <translation>A person takes over…</translation></message>
  <message id="river.then.close"><source></source>
    <translation>Masteries and new dice</translation></message>
  <message id="river.then.sail"><source></source>
    <translation>Sail and deliver</translation></message>
  <message id="river.tile.owned"><source></source>
    <translation>{building}, bonus {bonus}; owner: {owner}; visitor: {visitor}</translation></message>
  <message id="river.tile.unowned"><source></source>
    <translation>{building}: {visitor}</translation></message>
  <message id="river.topic.build"><source></source>
    <translation>{name} builds</translation></message>
  <message id="river.topic.column"><source></source>
    <translation>BOT dice column</translation></message>
  <message id="river.topic.deliver"><source></source>
    <translation>{name} delivers</translation></message>
  <message id="river.topic.last-tile"><source></source>
    <translation>End of the game</translation></message>
  <message id="river.topic.missed"><source></source>
    <translation>Missed move</translation></message>
  <message id="river.topic.missed-by"><source></source>
    <translation>{name}’s missed move</translation></message>
  <message id="river.turn-of"><source></source>
    <translation>{name}’s turn</translation></message>
  <message id="river.turn-of-bot"><source></source>
    <translation>{name}’s turn</translation></message>
  <message id="river.when"><source></source>
    <translation>Era {era} · Round {round}</translation></message>
  <message id="river.where.clear-figures"><source></source>
    <translation>Its goods too, and its markers except those on buildings and masteries: the rest is now on screen.</translation></message>
  <message id="river.where.equip-person"><source></source>
    <translation>Also 2 Favour, 2 customer cards and the clan die, rolled.</translation></message>
  <message id="river.where.goods-limit"><source></source>
    <translation>Keep at most {most} of each good.</translation></message>
  <message id="river.where.influence"><source></source>
    <translation>In Regions 1 to 6: {influence}.</translation></message>
  <message id="river.where.missed-gains"><source></source>
    <translation>Nobody takes a reward that they took at the time.</translation></message>
  <message id="river.where.shore.lower"><source></source>
    <translation>On the {bank} bank, cost {cost}: the lower one.</translation></message>
  <message id="river.where.shore.only"><source></source>
    <translation>On the {bank} bank, cost {cost}.</translation></message>
  <message id="river.where.shore.upper"><source></source>
    <translation>On the {bank} bank, cost {cost}: the upper one.</translation></message>
  <message id="river.why.ability"><source></source>
    <translation>The ability of {card}.</translation></message>
  <message id="river.why.board-on-screen"><source></source>
    <translation>Its dice, goods, influence and VP stay on screen.</translation></message>
  <message id="river.why.bonus"><source></source>
    <translation>The tile’s build bonus.</translation></message>
  <message id="river.why.bot-first"><source></source>
    <translation>A BOT always goes first.</translation></message>
  <message id="river.why.cheapest"><source></source>
    <translation>Top die {region}: the row’s end tile goes on the cheapest empty shore.</translation></message>
  <message id="river.why.cheapest-downriver"><source></source>
    <translation>Top die {region}: of the cheapest empty shores, this one is nearest the river’s end.</translation></message>
  <message id="river.why.cheapest-touched"><source></source>
    <translation>Top die {region}: of the cheapest empty shores, this one touches its ship.</translation></message>
  <message id="river.why.column"><source></source>
    <translation>The new column, for its next turn.</translation></message>
  <message id="river.why.customer-reward"><source></source>
    <translation>The reward on {card}.</translation></message>
  <message id="river.why.deck"><source></source>
    <translation>A BOT draws from it every turn.</translation></message>
  <message id="river.why.deck-empty"><source></source>
    <translation>The customer deck had run out.</translation></message>
  <message id="river.why.emperor"><source></source>
    <translation>The Emperor pays every building’s owner reward.</translation></message>
  <message id="river.why.emperor-early"><source></source>
    <translation>The Emperor’s visit came too early.</translation></message>
  <message id="river.why.emperor-put-off"><source></source>
    <translation>Its stack still has tiles. The Emperor will come when it runs out.</translation></message>
  <message id="river.why.empty-koku" numerus="yes"><source></source>
    <translation><numerusform>{n} empty shore pays Koku.</numerusform><numerusform>{n} empty shores pay Koku.</numerusform></translation></message>
  <message id="river.why.empty-shores"><source></source>
    <translation>The four shores beside the ship are empty.</translation></message>
  <message id="river.why.end-put-off"><source></source>
    <translation>There are tiles left, so {name} gives back the {vp} VP for the last one.</translation></message>
  <message id="river.why.end-tile-and-bonus"><source></source>
    <translation>The end tile’s Favour and the build bonus.</translation></message>
  <message id="river.why.equip-bot"><source></source>
    <translation>A BOT gets no Koku, no customer cards, no Sun and Moon markers and no clan die.</translation></message>
  <message id="river.why.equip-person"><source></source>
    <translation>The Koku are those of seat {seat}. Also 2 Favour, 2 customer cards and the clan die, rolled.</translation></message>
  <message id="river.why.era-1-empty"><source></source>
    <translation>The last Era I tile has entered the row.</translation></message>
  <message id="river.why.favour"><source></source>
    <translation>Favour counts as VP.</translation></message>
  <message id="river.why.first-noble"><source></source>
    <translation>The first Noble makes one ship royal.</translation></message>
  <message id="river.why.from-screen"><source></source>
    <translation>Until now this was only on screen.</translation></message>
  <message id="river.why.game-ends"><source></source>
    <translation>Everyone has had a last turn.</translation></message>
  <message id="river.why.good-fewest"><source></source>
    <translation>Good of choice: {good}, its smallest pile.</translation></message>
  <message id="river.why.good-leftmost"><source></source>
    <translation>Good of choice: {good}, the leftmost of its smallest piles.</translation></message>
  <message id="river.why.journey-good"><source></source>
    <translation>The ship has completed a journey.</translation></message>
  <message id="river.why.journey-tile"><source></source>
    <translation>Every completed journey removes a tile.</translation></message>
  <message id="river.why.lands"><source></source>
    <translation>It lands {stretch}.</translation></message>
  <message id="river.why.last-round"><source></source>
    <translation>The last Era II tile is in the row. Everyone but {name} plays once more.</translation></message>
  <message id="river.why.last-tile"><source></source>
    <translation>For bringing in the last tile.</translation></message>
  <message id="river.why.launch"><source></source>
    <translation>A die roll for each half of the river. They earn nothing there.</translation></message>
  <message id="river.why.level-royal"><source></source>
    <translation>Middle die {die}. The ships are level, so the royal one moves.</translation></message>
  <message id="river.why.level-ships"><source></source>
    <translation>Middle die {die}. The ships are level: move either.</translation></message>
  <message id="river.why.market-at"><source></source>
    <translation>Region {region}: {reward}.</translation></message>
  <message id="river.why.mastery"><source></source>
    <translation>It takes {needs}. This is the best reward still free.</translation></message>
  <message id="river.why.mastery-side"><source></source>
    <translation>Turn up the side for {side}.</translation></message>
  <message id="river.why.mastery-side-laid"><source></source>
    <translation>They show the side for {side}.</translation></message>
  <message id="river.why.mirrored"><source></source>
    <translation>As played on the table.</translation></message>
  <message id="river.why.missed"><source></source>
    <translation>A missed move, entered now. Later turns stand as played.</translation></message>
  <message id="river.why.monk-none"><source></source>
    <translation>None has exactly one marker.</translation></message>
  <message id="river.why.monk-other"><source></source>
    <translation>{card} marks an opponent’s building.</translation></message>
  <message id="river.why.monk-own"><source></source>
    <translation>{card} marks one of its own buildings.</translation></message>
  <message id="river.why.monk.ask"><source></source>
    <translation>You chose this one.</translation></message>
  <message id="river.why.monk.downriver"><source></source>
    <translation>This one is nearest the river’s end.</translation></message>
  <message id="river.why.monk.only"><source></source>
    <translation>Only this one has exactly one marker.</translation></message>
  <message id="river.why.monk.worth"><source></source>
    <translation>This one pays a BOT most; a tie goes downriver.</translation></message>
  <message id="river.why.most-favour"><source></source>
    <translation>Tied on VP, with more Divine Favour left. A BOT has none.</translation></message>
  <message id="river.why.most-vp"><source></source>
    <translation>Most victory points.</translation></message>
  <message id="river.why.newcomer"><source></source>
    <translation>Assumed: a BOT has none of these, so the newcomer gets what the seat would have had at setup.</translation></message>
  <message id="river.why.no-cards"><source></source>
    <translation>The deck and the discards are both empty.</translation></message>
  <message id="river.why.no-deliveries"><source></source>
    <translation>No delivery was entered during the game.</translation></message>
  <message id="river.why.no-koku"><source></source>
    <translation>A BOT takes no Koku.</translation></message>
  <message id="river.why.no-ship-beside"><source></source>
    <translation>Top die {region}: no ship of the BOT is beside Region {region}.</translation></message>
  <message id="river.why.not-last-tile"><source></source>
    <translation>Somebody else brought in the last tile.</translation></message>
  <message id="river.why.only-ship"><source></source>
    <translation>The other one is out of reach.</translation></message>
  <message id="river.why.owner"><source></source>
    <translation>Owner rewards for the landing.</translation></message>
  <message id="river.why.pays"><source></source>
    <translation>{building} in Region {region}: {reward}.</translation></message>
  <message id="river.why.pays-twice"><source></source>
    <translation>{building} in Region {region}, with two markers: twice {reward}.</translation></message>
  <message id="river.why.person-monk"><source></source>
    <translation>From now on this marker earns the owner reward too.</translation></message>
  <message id="river.why.rear-ship"><source></source>
    <translation>Middle die {die}, for the ship farthest from the end.</translation></message>
  <message id="river.why.recount"><source></source>
    <translation>After a correction the scores and the winner are worked out again.</translation></message>
  <message id="river.why.region-delivered"><source></source>
    <translation>Bottom die {region}: every customer of Region {region} has been delivered to already.</translation></message>
  <message id="river.why.region-differs"><source></source>
    <translation>Bottom die {region}: the card is not from Region {region}.</translation></message>
  <message id="river.why.region-full"><source></source>
    <translation>Top die {region}: Region {region} has no empty shore.</translation></message>
  <message id="river.why.region-matches"><source></source>
    <translation>Bottom die {region}: the region matches, and a BOT pays no goods.</translation></message>
  <message id="river.why.region-side"><source></source>
    <translation>With a BOT, always the 3–4 player side.</translation></message>
  <message id="river.why.regions"><source></source>
    <translation>From Region 1 to 6: {tiles}.</translation></message>
  <message id="river.why.row-empty"><source></source>
    <translation>The building row is empty.</translation></message>
  <message id="river.why.score"><source></source>
    <translation>{play} in play, {regions} from regions, {customers} from customers.</translation></message>
  <message id="river.why.score-goods"><source></source>
    <translation>{vp} from goods, at {each} per set of three different ones.</translation></message>
  <message id="river.why.seat-koku"><source></source>
    <translation>The Koku are those of seat {seat}.</translation></message>
  <message id="river.why.shared-win"><source></source>
    <translation>Tied on VP and on Divine Favour.</translation></message>
  <message id="river.why.spot.artisan"><source></source>
    <translation>At the end an Artisan scores 1 VP per 3 goods.</translation></message>
  <message id="river.why.spot.elder"><source></source>
    <translation>At the end that region’s VP count twice.</translation></message>
  <message id="river.why.spot.merchant"><source></source>
    <translation>This is its first Merchant.</translation></message>
  <message id="river.why.stack-empty"><source></source>
    <translation>That empties the stack.</translation></message>
  <message id="river.why.stack-left" numerus="yes"><source></source>
    <translation>
      <numerusform>That leaves {n} in the stack.</numerusform>
      <numerusform>That leaves {n} in the stack.</numerusform>
    </translation></message>
  <message id="river.why.stacks"><source></source>
    <translation>Taken at random, as for {players} players. The row is the top {row} of Era I.</translation></message>
  <message id="river.why.takeover"><source></source>
    <translation>The seat keeps its place in the order, its pieces, customers, influence and VP.</translation></message>
  <message id="river.why.tile-at"><source></source>
    <translation>{building}: {shore}.</translation></message>
  <message id="river.why.tile-left"><source></source>
    <translation>No other kind of tile is left.</translation></message>
  <message id="river.why.track"><source></source>
    <translation>Influence {at} in Region {region} pays {reward}.</translation></message>
  <message id="river.why.track-full"><source></source>
    <translation>The track of Region {region} ends at {limit}.</translation></message>
  <message id="river.why.visitor"><source></source>
    <translation>Visitor rewards: {buildings}.</translation></message>
  <message id="river.winner" numerus="yes"><source></source>
    <translation>
      <numerusform>{names} wins</numerusform>
      <numerusform>{names} share the win</numerusform>
    </translation></message>
  <message id="river.you.ask-count-right"><source></source>
    <translation>Are you on {vp} VP?</translation></message>
  <message id="river.you.ask-customers"><source></source>
    <translation>Which customers did you deliver to?</translation></message>
  <message id="river.you.ask-goods"><source></source>
    <translation>Which goods do you have?</translation></message>
  <message id="river.you.ask-influence"><source></source>
    <translation>Your influence</translation></message>
  <message id="river.you.ask-leftovers"><source></source>
    <translation>What do you have left?</translation></message>
  <message id="river.you.ask-lower-ship"><source></source>
    <translation>Where does your lower ship start?</translation></message>
  <message id="river.you.ask-missed"><source></source>
    <translation>Which of your moves was missed?</translation></message>
  <message id="river.you.ask-person"><source></source>
    <translation>What did you do?</translation></message>
  <message id="river.you.ask-person-tile"><source></source>
    <translation>Which tile did you build?</translation></message>
  <message id="river.you.ask-upper-ship"><source></source>
    <translation>Where does your upper ship start?</translation></message>
  <message id="river.you.ask-vp"><source></source>
    <translation>How many VP do you have?</translation></message>
  <message id="river.you.back-collect"><source></source>
    <translation>Give back {gains}.</translation></message>
  <message id="river.you.back-mastery"><source></source>
    <translation>Take your marker, worth {vp} VP, off {mastery}.</translation></message>
  <message id="river.you.back-monk"><source></source>
    <translation>Take your second marker off the {building} in {shore}.</translation></message>
  <message id="river.you.back-person-build"><source></source>
    <translation>If you take the move back too, clear the shore in {shore}.</translation></message>
  <message id="river.you.back-person-delivery"><source></source>
    <translation>If you take the move back too, the customer returns to your hand.</translation></message>
  <message id="river.you.back-person-sail"><source></source>
    <translation>If you take the move back too, the ship returns to {space}.</translation></message>
  <message id="river.you.called"><source></source>
    <translation>you</translation></message>
  <message id="river.you.claims"><source></source>
    <translation>Mastery for you</translation></message>
  <message id="river.you.doing-last-turn"><source></source>
    <translation>Your last turn</translation></message>
  <message id="river.you.new-order" numerus="yes"><source></source>
    <translation>
      <numerusform>{names} plays first, then you.</numerusform>
      <numerusform>{names} play first, then you.</numerusform>
    </translation></message>
  <message id="river.you.share-win"><source></source>
    <translation>You share the win with {names}</translation></message>
  <message id="river.you.step-bot-takes-over"><source></source>
    <translation>{name} takes over from you</translation></message>
  <message id="river.you.step-collect"><source></source>
    <translation>Collect {gains}</translation></message>
  <message id="river.you.step-equip-person"><source></source>
    <translation>Take the {clan} clan, {koku} Koku and one of each good</translation></message>
  <message id="river.you.step-journey-choice"><source></source>
    <translation>For the journey, take {koku} Koku or a good of choice</translation></message>
  <message id="river.you.step-launch"><source></source>
    <translation>Put your ships on spaces {first} and {second}, counting from the source</translation></message>
  <message id="river.you.step-launched"><source></source>
    <translation>Your ships start on spaces {first} and {second}, counting from the source</translation></message>
  <message id="river.you.step-mastery"><source></source>
    <translation>You claim {mastery}: put a marker on its {vp} VP</translation></message>
  <message id="river.you.step-monk"><source></source>
    <translation>Add your marker to the {building} in {shore}</translation></message>
  <message id="river.you.step-order" numerus="yes"><source></source>
    <translation>
      <numerusform>{names} plays first, then you</numerusform>
      <numerusform>{names} play first, then you</numerusform>
    </translation></message>
  <message id="river.you.step-person-builds"><source></source>
    <translation>You built a {building} in {shore}</translation></message>
  <message id="river.you.step-person-claims"><source></source>
    <translation>You claimed {mastery}, for {vp} VP</translation></message>
  <message id="river.you.step-person-delivers"><source></source>
    <translation>You delivered to a customer</translation></message>
  <message id="river.you.step-person-monk"><source></source>
    <translation>You delivered to a Monk and marked a {building}</translation></message>
  <message id="river.you.step-person-monk-unplaced"><source></source>
    <translation>You delivered to a Monk, with no marker placed</translation></message>
  <message id="river.you.step-person-sails"><source></source>
    <translation>You sailed and landed {stretch}</translation></message>
  <message id="river.you.step-person-serves"><source></source>
    <translation>You delivered to {card}</translation></message>
  <message id="river.you.step-person-takes-over"><source></source>
    <translation>You take over from {former}</translation></message>
  <message id="river.you.step-return-emperor"><source></source>
    <translation>Give back whatever the Emperor paid you</translation></message>
  <message id="river.you.step-return-vp"><source></source>
    <translation>Give back {vp} VP</translation></message>
  <message id="river.you.step-score"><source></source>
    <translation>You score {vp} VP</translation></message>
  <message id="river.you.subject"><source></source>
    <translation>you</translation></message>
  <message id="river.you.topic-missed-by"><source></source>
    <translation>Your missed move</translation></message>
  <message id="river.you.turn-of"><source></source>
    <translation>Your turn</translation></message>
  <message id="river.you.why-end-put-off"><source></source>
    <translation>There are tiles left, so you give back the {vp} VP for the last one.</translation></message>
  <message id="river.you.win"><source></source>
    <translation>You win</translation></message>
</context>
</TS>
