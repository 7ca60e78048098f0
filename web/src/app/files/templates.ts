export const texts = import.meta.glob<string>("./templates/*/*", {
  query: "?raw",
  import: "default",
  eager: true,
});
