<agent>
 <sfhrplan id="play">
  <cond id="nothing-put-away">
   <elem><type>COND_PUT_AWAY</type>
    <param>stick</param></elem>
   <elem><type>COND_PUT_AWAY</type>
    <param>frisbee</param></elem>
   <or/><not/>
  </cond>
  <hrplan entry="main">
   <plan id="main">

    <rule id="stop">
     <prio>2</prio>
     <cond>
      <elem><type>COND_HUNGER_ABOVE</type>
       <param>50</param></elem>
     </cond>
     <exec type="success"/>
    </rule>

    <rule id="chew">
     <prio>1</prio>
     <cond/>
     <exec type="action">ACTION_DOG_CHEW</exec>
    </rule>

   </plan>
  </hrplan>
 </sfhrplan>
</agent>
