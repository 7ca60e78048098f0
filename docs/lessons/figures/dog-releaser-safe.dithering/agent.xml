<agent>
 <sfhrplan id="potter-about">
  <cond id="always"/>
  <hrplan entry="potter">
   <plan id="potter">

    <rule id="rule-eat">
     <prio>1</prio>
     <cond id="hungry">
      <elem><type>COND_HUNGER_ABOVE</type>
       <param>50</param></elem>
     </cond>
     <!-- not releaser-safe -->
     <exec type="action">ACTION_DOG_EAT</exec>
    </rule>

    <rule id="rule-sniff">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">ACTION_DOG_SNIFF</exec>
    </rule>

   </plan>
  </hrplan>
 </sfhrplan>
</agent>
