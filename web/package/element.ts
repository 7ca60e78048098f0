// `planarium/element`: defines `<planarium-scenario>`. A server that renders the page has no elements to define.

if (typeof customElements !== "undefined") void import("../src/embed/element/index");

export {};
