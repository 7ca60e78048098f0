<agent>
 <sfhrplan id="keep-busy">
  <cond id="always"/>
  <hrplan entry="chores">
   <plan id="chores">

    <rule id="rule-chase">
     <prio>2</prio>
     <cond id="squirrel">
      <elem><type>COND_SQUIRREL</type></elem>
     </cond>
     <exec type="action">ACTION_DOG_CHASE</exec>
    </rule>

    <rule id="rule-bury">
     <prio>1</prio>
     <cond id="bone-lies-about">
      <elem><type>COND_PUT_AWAY</type>
       <param>bone</param></elem>
      <not/>
     </cond>
     <flags><relsafe/></flags>
     <exec type="action">
      <action>
       <type>ACTION_DOG_GET</type>
       <param>bone</param>
      </action>
      <action>
       <type>ACTION_DOG_BURY</type>
      </action>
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
