export class FirstScreen {}
