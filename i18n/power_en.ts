<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="power.card.accounting"><source></source>
    <translation>Accounting</translation></message>
  <message id="power.card.chairman"><source></source>
    <translation>Chairman</translation></message>
  <message id="power.card.communications"><source></source>
    <translation>Communications</translation></message>
  <message id="power.card.controlling"><source></source>
    <translation>Controlling</translation></message>
  <message id="power.card.development"><source></source>
    <translation>Development</translation></message>
  <message id="power.card.human_resources"><source></source>
    <translation>Human Resources</translation></message>
  <message id="power.card.legal_patents"><source></source>
    <translation>Legal &amp; Patents</translation></message>
  <message id="power.competence.corruption"><source></source>
    <translation>Corruption</translation></message>
  <message id="power.competence.counsel"><source></source>
    <translation>Counsel</translation></message>
  <message id="power.competence.influence"><source></source>
    <translation>Influence</translation></message>
  <message id="power.competence.main_departments"><source></source>
    <translation>Main departments</translation></message>
  <message id="power.competence.shares"><source></source>
    <translation>Shares</translation></message>
  <message id="power.effect.accounting"><source></source>
    <translation>Takes {money} off a certificate.</translation></message>
  <message id="power.effect.chairman"><source></source>
    <translation>At the meeting, founds a department.</translation></message>
  <message id="power.effect.chairman-bribed"><source></source>
    <translation>At the meeting, founds a main department.</translation></message>
  <message id="power.effect.communications" numerus="yes"><source></source>
    <translation>
      <numerusform>At the meeting, moves {n} unit to another division.</numerusform>
      <numerusform>At the meeting, moves {n} units to other divisions.</numerusform>
    </translation></message>
  <message id="power.effect.controlling"><source></source>
    <translation>Adds {money} to the Bonus Payment.</translation></message>
  <message id="power.effect.development" numerus="yes"><source></source>
    <translation>
      <numerusform>As an action, takes {n} employee from an opponent.</numerusform>
      <numerusform>As an action, takes {n} employees from an opponent.</numerusform>
    </translation></message>
  <message id="power.effect.human_resources" numerus="yes"><source></source>
    <translation>
      <numerusform>Brings {n} more employee when hiring or founding.</numerusform>
      <numerusform>Brings {n} more employees when hiring or founding.</numerusform>
    </translation></message>
  <message id="power.effect.legal_patents" numerus="yes"><source></source>
    <translation>
      <numerusform>As an action, fires {n} employee for {n} influence.</numerusform>
      <numerusform>As an action, fires {n} employees for {n} influence.</numerusform>
    </translation></message>
  <message id="power.effect.none"><source></source>
    <translation>No effect on this side.</translation></message>
  <message id="power.event.birthday"><source></source>
    <translation>Birthday</translation></message>
  <message id="power.event.board_scandal"><source></source>
    <translation>Board Scandal</translation></message>
  <message id="power.event.bonus_payment"><source></source>
    <translation>Bonus Payment</translation></message>
  <message id="power.event.company_outing"><source></source>
    <translation>Company Outing</translation></message>
  <message id="power.event.directors_meeting"><source></source>
    <translation>Directors’ Meeting</translation></message>
  <message id="power.event.moron_card"><source></source>
    <translation>Moron Card</translation></message>
  <message id="power.event.motivation_down_1"><source></source>
    <translation>Motivation −1</translation></message>
  <message id="power.event.motivation_down_2"><source></source>
    <translation>Motivation −2</translation></message>
  <message id="power.event.motivation_up_1"><source></source>
    <translation>Motivation +1</translation></message>
  <message id="power.event.motivation_up_2"><source></source>
    <translation>Motivation +2</translation></message>
  <message id="power.event.summer_party"><source></source>
    <translation>Summer Party</translation></message>
  <message id="power.held.bribed"><source></source>
    <translation>{name}, bribed side</translation></message>
  <message id="power.held.down"><source></source>
    <translation>{name}, face down</translation></message>
  <message id="power.held.normal"><source></source>
    <translation>{name}, normal side</translation></message>
  <message id="power.level.easy"><source></source>
    <translation>Easy</translation></message>
  <message id="power.level.hard"><source></source>
    <translation>Hard</translation></message>
  <message id="power.level.normal"><source></source>
    <translation>Normal</translation></message>
  <message id="power.level.random"><source></source>
    <translation>Random</translation></message>
  <message id="power.money.millions"><source></source>
    <translation>{millions},{thousands},000</translation></message>
  <message id="power.money.none"><source></source>
    <translation>0</translation></message>
  <message id="power.money.thousands"><source></source>
    <translation>{thousands},000</translation></message>
  <message id="power.nobody"><source></source>
    <translation>nobody</translation></message>
  <message id="power.office"><source></source>
    <translation>{division}, office {floor}</translation></message>
  <message id="power.unit.department" numerus="yes"><source></source>
    <translation>
      <numerusform>{name}’s department with {n} employee</numerusform>
      <numerusform>{name}’s department with {n} employees</numerusform>
    </translation></message>
  <message id="power.unit.main" numerus="yes"><source></source>
    <translation>
      <numerusform>{name}’s main department with {n} employee</numerusform>
      <numerusform>{name}’s main department with {n} employees</numerusform>
    </translation></message>
  <message id="power.unit.none"><source></source>
    <translation>empty</translation></message>
</context>
</TS>
