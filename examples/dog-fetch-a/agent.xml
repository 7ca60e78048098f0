<!-- Of the rules whose condition holds,
     the one with the highest priority runs.
     Try: give rule-get priority 4. -->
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
     <exec type="action"><action>
      <type>ACTION_DOG_CATCH_BALL</type>
     </action></exec>
    </rule>

    <rule id="rule-get">
     <prio>2</prio>
     <!-- An operator follows its operands. -->
     <cond id="mouth-empty">
      <elem><type>COND_DOG_HAS_BALL</type></elem>
      <not/>
     </cond>
     <exec type="action"><action>
      <type>ACTION_DOG_GET_BALL</type>
     </action></exec>
    </rule>

    <rule id="rule-throw">
     <prio>1</prio>
     <cond id="mouth-full">
      <elem><type>COND_DOG_HAS_BALL</type></elem>
     </cond>
     <exec type="action"><action>
      <type>ACTION_DOG_THROW_BALL</type>
     </action></exec>
    </rule>

    <!-- With no condition, it always can run. -->
    <rule id="rule-wait">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action"><action>
      <type>ACTION_DOG_IDLE</type>
     </action></exec>
    </rule>

   </plan>
  </hrplan>
 </sfhrplan>
</agent>
