// Lists the copies on this phone, the newest first.

if (!stored) location.replace(document.querySelector(".brand").href); // So there is a connection.

for (const { address, about } of stored?.labels ?? []) {
  const line = document.getElementById("copy-line").content.cloneNode(true);
  const facts = [about.subject, about.tab, ageInWords(about.keptAt)];
  line.querySelector("a").href = address;
  line.querySelector("b").textContent = about.title.replace(/( · Help)? · [^·]*$/, "");
  line.querySelector("span").textContent = facts.filter(Boolean).join(" · ");
  document.getElementById("copies").append(line);
}
