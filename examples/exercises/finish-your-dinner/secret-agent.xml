<agent>
 <sfhrplan id="day">
  <cond/>
  <hrplan entry="main">
   <plan id="main">

    <rule id="eat">
     <prio>2</prio>
     <cond>
      <elem><type>COND_HUNGER_ABOVE</type>
       <param>60</param></elem>
     </cond>
     <flags><relsafe/></flags>
     <exec type="action">ACTION_DOG_EAT</exec>
    </rule>

    <rule id="sniff">
     <prio>1</prio>
     <cond/>
     <exec type="action">ACTION_DOG_SNIFF</exec>
    </rule>

   </plan>
  </hrplan>
 </sfhrplan>
</agent>
