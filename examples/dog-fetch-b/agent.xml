<!-- A plan goes through phases. No rule here
     fetches the ball: initialization does.
     Try: swap the two endings. -->
<agent>
 <sfhrplan id="return-ball">
  <cond id="game-on">
   <elem><type>COND_DOG_CATCH_THROW</type></elem>
  </cond>

  <!-- Initialization: what to gather first. -->
  <init>
   <list><object>ball</object></list>
  </init>

  <!-- Execution: until a rule ends the plan. -->
  <hrplan entry="toss">
   <plan id="toss">

    <rule id="rule-throw">
     <prio>2</prio>
     <cond id="mouth-full">
      <elem><type>COND_DOG_HAS_BALL</type></elem>
     </cond>
     <exec type="action"><action>
      <type>ACTION_DOG_THROW_BALL</type>
     </action></exec>
    </rule>

    <rule id="rule-caught">
     <prio>1</prio>
     <cond id="player-caught">
      <elem><type>COND_PLAYER_HAS_BALL</type></elem>
     </cond>
     <exec type="success"/>
    </rule>

    <rule id="rule-dropped">
     <prio>1</prio>
     <cond id="player-missed">
      <elem><type>COND_BALL_ON_GROUND</type></elem>
     </cond>
     <exec type="fail"/>
    </rule>

    <rule id="rule-watch">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action"><action>
      <type>ACTION_DOG_IDLE</type>
     </action></exec>
    </rule>

   </plan>
  </hrplan>

  <!-- Termination: one ending for each result. -->
  <term>
   <succ>ACTION_DOG_REJOICE</succ>
   <fail>ACTION_DOG_SHAKE</fail>
  </term>
 </sfhrplan>
</agent>
