<!-- An emergency breaks in on any phase at
     once, and then the plan carries on. No
     rule of the tree has to mention it.
     Try: send a wasp in each phase, and watch
     the diagram. -->
<agent>
 <sfhrplan id="show-off">
  <cond id="always"/>

  <!-- A wasp stings after two seconds. -->
  <emergency id="wasp">
   <cond id="wasp-near">
    <elem><type>COND_WASP</type></elem>
   </cond>
   <action><type>ACTION_DOG_SWAT</type></action>
  </emergency>

  <init>
   <list><object>bone</object></list>
  </init>

  <hrplan entry="bring">
   <plan id="bring">

    <rule id="rule-arrived">
     <prio>1</prio>
     <cond id="by-the-player">
      <elem><type>COND_DOG_NEAR</type>
       <param>player</param></elem>
     </cond>
     <exec type="success"/>
    </rule>

    <rule id="rule-carry">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">
      <action><type>ACTION_DOG_GO_TO</type>
       <param>player</param></action>
     </exec>
    </rule>

   </plan>
  </hrplan>

  <term>
   <succ>ACTION_DOG_CHEW</succ>
  </term>

  <cleanup enabled="true"/>
 </sfhrplan>
</agent>
