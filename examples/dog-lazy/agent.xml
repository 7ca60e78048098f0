<!-- Good rules, consulted too seldom. The
     manifest's think-every lets this dog
     decide only every two seconds, so it is
     late for the ball.
     Try: find the slowest think-every that
     still catches. -->
<agent>
 <sfhrplan id="play-fetch">
  <cond id="game-on">
   <elem><type>COND_DOG_CATCH_THROW</type></elem>
  </cond>
  <hrplan entry="fetch">
   <plan id="fetch">

    <rule id="rule-catch">
     <prio>3</prio>
     <cond id="ball-flies">
      <elem><type>COND_BALL_IN_AIR</type></elem>
     </cond>
     <exec type="action">
      ACTION_DOG_CATCH_BALL
     </exec>
    </rule>

    <rule id="rule-get">
     <prio>2</prio>
     <cond id="ball-lies">
      <elem><type>COND_BALL_ON_GROUND</type></elem>
     </cond>
     <exec type="action">
      ACTION_DOG_GET_BALL
     </exec>
    </rule>

    <rule id="rule-throw">
     <prio>1</prio>
     <cond id="mouth-full">
      <elem><type>COND_DOG_HAS_BALL</type></elem>
     </cond>
     <exec type="action">
      ACTION_DOG_THROW_BALL
     </exec>
    </rule>

    <rule id="rule-wait">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">ACTION_DOG_IDLE</exec>
    </rule>

   </plan>
  </hrplan>
 </sfhrplan>
</agent>
