function reverse(word) {
  if (word === '') return '';
  return reverse(word.slice(1)) + word[0];
}

console.log(reverse('stack'));
