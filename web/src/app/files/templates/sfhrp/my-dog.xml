<!-- Of the rules whose condition holds,
     the one with the highest priority runs.
     Try: a rule that catches the ball. The
     Vocabulary tab lists the yard's names. -->
<agent>
 <sfhrplan id="play">
  <cond/>
  <hrplan entry="main">
   <plan id="main">

    <rule id="give-back">
     <prio>1</prio>
     <cond>
      <elem><type>COND_DOG_HAS_BALL</type></elem>
     </cond>
     <exec type="action"><action>
      <type>ACTION_DOG_THROW_BALL</type>
     </action></exec>
    </rule>

    <!-- With no condition, it always can run. -->
    <rule id="fetch">
     <prio>0</prio>
     <cond/>
     <exec type="action"><action>
      <type>ACTION_DOG_GET_BALL</type>
     </action></exec>
    </rule>

   </plan>
  </hrplan>
 </sfhrplan>
</agent>
