<!-- One bite takes hunger back under 50.
     Without its flag, rule-eat stops there,
     and the dog dithers at the bowl.
     Try: switch the flag off, and count the
     trips. -->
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
     <!-- With the flag, it needs its condition
          only to begin. -->
     <flags><relsafe/></flags>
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
