<!-- What agent.xml does, with rules alone.
     They have no phases, so each must work out
     from the world how far the job has come.
     Try: remove the flag. The dog forgets that
     it has chewed. -->
<agent>
 <sfhrplan id="tidy-up">
  <cond id="stick-is-out">
   <elem><type>COND_PUT_AWAY</type>
    <param>stick</param></elem>
   <not/>
  </cond>
  <hrplan entry="steps">
   <plan id="steps">

    <!-- Stands in for initialization. -->
    <rule id="rule-get">
     <prio>2</prio>
     <cond id="no-stick">
      <elem><type>COND_DOG_HAS</type>
       <param>stick</param></elem>
      <not/>
     </cond>
     <exec type="action">
      <action><type>ACTION_DOG_GET</type>
       <param>stick</param></action>
     </exec>
    </rule>

    <!-- For termination and cleanup. The flag
         keeps it going as the dog leaves the
         player. -->
    <rule id="rule-finish">
     <prio>1</prio>
     <cond id="by-the-player">
      <elem><type>COND_DOG_NEAR</type>
       <param>player</param></elem>
     </cond>
     <flags><relsafe/></flags>
     <exec type="action">
      <action>
       <type>ACTION_DOG_CHEW</type>
      </action>
      <action>
       <type>ACTION_DOG_PUT_AWAY</type>
       <param>stick</param>
      </action>
     </exec>
    </rule>

    <!-- The job itself. -->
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
 </sfhrplan>
</agent>
