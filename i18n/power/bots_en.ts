<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
  <name></name>
  <message id="motive.answer.corruption"><source></source>
    <translation>Accepting earns it a corruption point.</translation></message>
  <message id="motive.answer.keeps"><source></source>
    <translation>It would rather keep the {card} card.</translation></message>
  <message id="motive.board"><source></source>
    <translation>A seat on the board earns influence and a bonus.</translation></message>
  <message id="motive.chair"><source></source>
    <translation>It would now win the chair at the meeting.</translation></message>
  <message id="motive.counsel.more" numerus="yes"><source></source>
    <translation>
      <numerusform>It now has {n} counsel.</numerusform>
      <numerusform>It now has {n} counsels.</numerusform>
    </translation></message>
  <message id="motive.counsel.point"><source></source>
    <translation>Its counsels now earn it a victory point.</translation></message>
  <message id="motive.counsel.spread" numerus="yes"><source></source>
    <translation>
      <numerusform>It now has a counsel in {n} division.</numerusform>
      <numerusform>It now has counsels in {n} divisions.</numerusform>
    </translation></message>
  <message id="motive.departments" numerus="yes"><source></source>
    <translation>
      <numerusform>It now has {n} department to earn a bonus.</numerusform>
      <numerusform>It now has {n} departments to earn a bonus or to merge.</numerusform>
    </translation></message>
  <message id="motive.divisions"><source></source>
    <translation>It would now win {divisions} at the meeting.</translation></message>
  <message id="motive.foothold"><source></source>
    <translation>It strengthens its hand in {division}.</translation></message>
  <message id="motive.green"><source></source>
    <translation>It brings {track} into the green zone.</translation></message>
  <message id="motive.keeps-managers"><source></source>
    <translation>It would rather keep its managers in reserve.</translation></message>
  <message id="motive.members" numerus="yes"><source></source>
    <translation>
      <numerusform>It now has {n} manager on the board to earn influence.</numerusform>
      <numerusform>It now has {n} managers on the board to earn influence.</numerusform>
    </translation></message>
  <message id="motive.offer.again"><source></source>
    <translation>It has not given up on the {card} card.</translation></message>
  <message id="motive.offer.face-down"><source></source>
    <translation>The {card} card is face down, but any offer earns a corruption point.</translation></message>
  <message id="motive.offer.first"><source></source>
    <translation>It bids for the {card} card, and gains a corruption point either way.</translation></message>
  <message id="motive.offer.none"><source></source>
    <translation>It sees nothing to gain from a second offer.</translation></message>
  <message id="motive.offer.other"><source></source>
    <translation>It tries for the {card} card instead.</translation></message>
  <message id="motive.pass"><source></source>
    <translation>It has no legal action.</translation></message>
  <message id="motive.penalty.closes"><source></source>
    <translation>It closes one of {name}’s departments.</translation></message>
  <message id="motive.penalty.division"><source></source>
    <translation>{name} would no longer win {division} at the meeting.</translation></message>
  <message id="motive.penalty.weakens"><source></source>
    <translation>It weakens {name} in {division}.</translation></message>
  <message id="motive.random"><source></source>
    <translation>It chooses at random.</translation></message>
  <message id="motive.regroups"><source></source>
    <translation>It regroups ahead of the choice of division heads.</translation></message>
  <message id="motive.staff" numerus="yes"><source></source>
    <translation>
      <numerusform>It builds its staff up to {n} employee.</numerusform>
      <numerusform>It builds its staff up to {n} employees.</numerusform>
    </translation></message>
  <message id="motive.stays"><source></source>
    <translation>It is content with where its managers are.</translation></message>
  <message id="motive.track.further"><source></source>
    <translation>It raises {track} to {level}.</translation></message>
  <message id="motive.track.nearer" numerus="yes"><source></source>
    <translation>
      <numerusform>It brings {track} to {n} point short of the green zone.</numerusform>
      <numerusform>It brings {track} to {n} points short of the green zone.</numerusform>
    </translation></message>
</context>
</TS>
