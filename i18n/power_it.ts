<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
  <name></name>
  <message id="power.card.accounting"><source></source>
    <translation>Contabilità</translation></message>
  <message id="power.card.chairman"><source></source>
    <translation>AD</translation></message>
  <message id="power.card.communications"><source></source>
    <translation>Comunicazione</translation></message>
  <message id="power.card.controlling"><source></source>
    <translation>Controllo</translation></message>
  <message id="power.card.development"><source></source>
    <translation>Sviluppo</translation></message>
  <message id="power.card.human_resources"><source></source>
    <translation>Risorse umane</translation></message>
  <message id="power.card.legal_patents"><source></source>
    <translation>Legale e brevetti</translation></message>
  <message id="power.competence.corruption"><source></source>
    <translation>Corruzione</translation></message>
  <message id="power.competence.counsel"><source></source>
    <translation>Consiglieri</translation></message>
  <message id="power.competence.influence"><source></source>
    <translation>Influenza</translation></message>
  <message id="power.competence.main_departments"><source></source>
    <translation>Comparti</translation></message>
  <message id="power.competence.shares"><source></source>
    <translation>Azioni</translation></message>
  <message id="power.effect.accounting"><source></source>
    <translation>Sconta {money} su un certificato.</translation></message>
  <message id="power.effect.chairman"><source></source>
    <translation>Alla riunione crea un ufficio.</translation></message>
  <message id="power.effect.chairman-bribed"><source></source>
    <translation>Alla riunione crea un comparto direttivo.</translation></message>
  <message id="power.effect.communications" numerus="yes"><source></source>
    <translation>
      <numerusform>Alla riunione sposta {n} ufficio o comparto in un’altra divisione.</numerusform>
      <numerusform>Alla riunione sposta {n} uffici o comparti in altre divisioni.</numerusform>
    </translation></message>
  <message id="power.effect.controlling"><source></source>
    <translation>Aggiunge {money} al pagamento del bonus.</translation></message>
  <message id="power.effect.development" numerus="yes"><source></source>
    <translation>
      <numerusform>Come azione, sottrae {n} dipendente a un avversario.</numerusform>
      <numerusform>Come azione, sottrae {n} dipendenti a un avversario.</numerusform>
    </translation></message>
  <message id="power.effect.human_resources" numerus="yes"><source></source>
    <translation>
      <numerusform>Dà {n} dipendente in più quando si assume o si crea un ufficio.</numerusform>
      <numerusform>Dà {n} dipendenti in più quando si assume o si crea un ufficio.</numerusform>
    </translation></message>
  <message id="power.effect.legal_patents" numerus="yes"><source></source>
    <translation>
      <numerusform>Come azione, licenzia {n} dipendente per {n} punto influenza.</numerusform>
      <numerusform>Come azione, licenzia {n} dipendenti per {n} punti influenza.</numerusform>
    </translation></message>
  <message id="power.effect.none"><source></source>
    <translation>Su questo lato non ha effetto.</translation></message>
  <message id="power.event.birthday"><source></source>
    <translation>Compleanno</translation></message>
  <message id="power.event.board_scandal"><source></source>
    <translation>Scandalo in consiglio</translation></message>
  <message id="power.event.bonus_payment"><source></source>
    <translation>Pagamento del bonus</translation></message>
  <message id="power.event.company_outing"><source></source>
    <translation>Gita aziendale</translation></message>
  <message id="power.event.directors_meeting"><source></source>
    <translation>Riunione dei dirigenti</translation></message>
  <message id="power.event.moron_card"><source></source>
    <translation>Figuraccia</translation></message>
  <message id="power.event.motivation_down_1"><source></source>
    <translation>Motivazione −1</translation></message>
  <message id="power.event.motivation_down_2"><source></source>
    <translation>Motivazione −2</translation></message>
  <message id="power.event.motivation_up_1"><source></source>
    <translation>Motivazione +1</translation></message>
  <message id="power.event.motivation_up_2"><source></source>
    <translation>Motivazione +2</translation></message>
  <message id="power.event.summer_party"><source></source>
    <translation>Festa d’estate</translation></message>
  <message id="power.held.bribed"><source></source>
    <translation>{name}, lato corrotto</translation></message>
  <message id="power.held.down"><source></source>
    <translation>{name}, coperta</translation></message>
  <message id="power.held.normal"><source></source>
    <translation>{name}, lato normale</translation></message>
  <message id="power.level.easy"><source></source>
    <translation>Facile</translation></message>
  <message id="power.level.hard"><source></source>
    <translation>Difficile</translation></message>
  <message id="power.level.normal"><source></source>
    <translation>Normale</translation></message>
  <message id="power.level.random"><source></source>
    <translation>Casuale</translation></message>
  <message id="power.money.millions"><source></source>
    <translation>{millions}.{thousands}.000</translation></message>
  <message id="power.money.none"><source></source>
    <translation>0</translation></message>
  <message id="power.money.thousands"><source></source>
    <translation>{thousands}.000</translation></message>
  <message id="power.nobody"><source></source>
    <translation>nessuno</translation></message>
  <message id="power.office"><source></source>
    <translation>{division}, ufficio {floor}</translation></message>
  <message id="power.unit.department" numerus="yes"><source></source>
    <translation>
      <numerusform>ufficio di {name} con {n} dipendente</numerusform>
      <numerusform>ufficio di {name} con {n} dipendenti</numerusform>
    </translation></message>
  <message id="power.unit.main" numerus="yes"><source></source>
    <translation>
      <numerusform>comparto direttivo di {name} con {n} dipendente</numerusform>
      <numerusform>comparto direttivo di {name} con {n} dipendenti</numerusform>
    </translation></message>
  <message id="power.unit.none"><source></source>
    <translation>vuoto</translation></message>
</context>
</TS>
